<script lang="ts">
  import { sheetsOf, type Arbitration } from '../rules/state';
  import { system, type Command } from '../rules/system';
  import type { BoardProps } from '../../../ui/feature';
  import NoteLink from '../../../ui/parts/notes/NoteLink.svelte';
  import Gather from './Gather.svelte';
  import Hearing from './Hearing.svelte';

  let { scene, send, running }: BoardProps<Arbitration, Command> = $props();
  const { party, dispute } = $derived(sheetsOf(scene));
</script>

<p><NoteLink to={scene.party} />: Reputation {party.party_reputation}, {party.lp}&nbsp;LP</p>
<div class="intrigue-card active intrigue-stack">
  <h2>{system.needs(scene)}</h2>
  {#if scene.hearing}
    <Hearing hearing={scene.hearing} {dispute} {send} {running} />
  {:else}
    <Gather {party} {dispute} {send} />
  {/if}
</div>
