<script lang="ts">
  import { sheetsOf, type Arbitration } from '../rules/state';
  import { system, type Command } from '../rules/system';
  import type { BoardProps } from '../../../ui/feature';
  import Gather from './Gather.svelte';
  import Hearing from './Hearing.svelte';
  import TurnCard from '../../../ui/scene/TurnCard.svelte';

  let { scene, send, running }: BoardProps<Arbitration, Command> = $props();
  const { party, dispute } = $derived(sheetsOf(scene));
</script>

<TurnCard who={scene.party} text={system.needs(scene)}>
  <div class="intrigue-row tight">
    <span class="intrigue-chip">Reputation {party.party_reputation}</span>
    <span class="intrigue-chip">{party.lp} LP</span>
  </div>
  {#if scene.hearing}
    <Hearing hearing={scene.hearing} {dispute} {send} {running} />
  {:else}
    <Gather {party} {dispute} {send} />
  {/if}
</TurnCard>
