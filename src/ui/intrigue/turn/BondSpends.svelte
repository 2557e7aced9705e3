<script lang="ts">
  import { bondSpends, type BondSpendView } from '../../../rules/intrigue/views/turn';
  import Choice from '../../parts/Choice.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Roller from '../../parts/Roller.svelte';
  import type { Part } from '../board';

  /** The uses of a Bond whose moment is now. `rerolling` is the one that waits for its new face. */
  let { scene, send, rerolling = $bindable() }: Part & { rerolling?: BondSpendView } = $props();

  function choose(spend: BondSpendView, open: boolean) {
    if (spend.command.use === 'reroll') rerolling = open ? undefined : spend;
    else send(spend.command);
  }

  const reroll = ([face]: number[]) => rerolling && send({ ...rerolling.command, face });
</script>

{#each bondSpends(scene) as spend, i (i)}
  {const open = $derived(rerolling?.label === spend.label)}
  <Choice title={spend.label} pressed={open || undefined} onclick={() => choose(spend, open)}>
    {#snippet lead()}<Icon name="heart-handshake" />{/snippet}
    {#snippet trail()}{#if spend.cost}<small>−{spend.cost}</small>{/if}{/snippet}
  </Choice>
  {#if open}<Roller count={1} label="Reroll" onfaces={reroll} />{/if}
{/each}
