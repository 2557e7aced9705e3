<script lang="ts">
  import type { OfferView } from '../../../rules/intrigue/views/roster';
  import Check from '../../parts/Check.svelte';
  import TextField from '../../parts/TextField.svelte';
  import type { Part } from '../board';

  let { offers, send }: { offers: OfferView[]; send: Part['send'] } = $props();
</script>

{#each offers as { id, text, ticked, words } (id)}
  <Check checked={ticked} onchange={(on) => send({ type: 'tick', offer: id, on })}>{text}</Check>
  {#if ticked && words !== null}
    <TextField
      label="In words"
      value={words}
      onchange={(typed) => send({ type: 'tick', offer: id, on: true, words: typed })}
    />
  {/if}
{/each}
