<script lang="ts">
  import { bondSpends, type BondSpendView } from '../../../rules/intrigue/views/turn';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Roller from '../../parts/Roller.svelte';
  import type { Part } from '../board';

  /** The uses of a Bond whose moment is now. */
  let { scene, send }: Part = $props();
  const spends = $derived(bondSpends(scene));
  let rerolling = $state<string>();

  function choose({ label, command }: BondSpendView) {
    if (command.use === 'reroll') rerolling = rerolling === label ? undefined : label;
    else send(command);
  }
</script>

{#each spends as spend, i (i)}
  {const open = $derived(rerolling === spend.label)}
  <Choice title={spend.label} pressed={open || undefined} onclick={() => choose(spend)}>
    {#snippet lead()}<Icon name="heart-handshake" />{/snippet}
    {#snippet trail()}{#if spend.cost}<small>−{spend.cost}</small>{/if}{/snippet}
  </Choice>
  {#if open}<Roller count={1} label="Reroll" onfaces={([face]) => send({ ...spend.command, face })} />{/if}
{/each}
