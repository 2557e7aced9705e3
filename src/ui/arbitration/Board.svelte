<script lang="ts">
  import {
    arbitration,
    sheetsOf,
    type Arbitration,
    type ArbitrationCommand,
  } from '../../rules/arbitration/system';
  import type { BoardProps } from '../feature';
  import NoteLink from '../parts/NoteLink.svelte';
  import Gather from './Gather.svelte';
  import Hearing from './Hearing.svelte';

  let { scene, send, session }: BoardProps<Arbitration, ArbitrationCommand> = $props();
  const { party, dispute } = $derived(sheetsOf(scene));
</script>

<p><NoteLink to={scene.party} />: Reputation {party.party_reputation}, {party.lp}&nbsp;LP</p>
<div class="intrigue-card active intrigue-stack">
  <h2>{arbitration.needs(scene)}</h2>
  {#if scene.hearing}
    <Hearing hearing={scene.hearing} {dispute} {send} {session} />
  {:else}
    <Gather {party} {dispute} {send} />
  {/if}
</div>
