<script lang="ts">
  import type { StageView } from '../rules/views/roster';
  import { useHost } from '../../../ui/host';
  import Icon from '../../../ui/parts/Icon.svelte';
  import IconButton from '../../../ui/parts/IconButton.svelte';
  import type { Part } from './board';
  import Momentum from './Momentum.svelte';
  import { changeMood, changeTerrain } from './stage-menu';

  let { scene, send, view }: Part & { view: StageView } = $props();
  const host = useHost();
  const { round, terrain, mood, momentum } = $derived(view);

  async function setMomentum() {
    const typed = await host.ask('Set Momentum', String(momentum?.value));
    if (typed) send({ type: 'setMomentum', momentum: Number(typed.replace('−', '-')) });
  }
</script>

<div class="intrigue-row">
  <h2 class="intrigue-grow">Round {round}</h2>
  {#if view.up}<button onclick={() => send({ type: 'endRound' })}>End round</button>{/if}
</div>
{#if scene.stakes}<small>{scene.stakes}</small>{/if}
{#if terrain || mood}
  <div class="intrigue-row tight">
    {#if terrain}
      <button class="intrigue-chip" title={terrain.text} onclick={() => changeTerrain(host, scene, send)}>
        <Icon name="map-pin" />{terrain.name}
      </button>
    {/if}
    {#if mood}
      <button class="intrigue-chip" onclick={() => changeMood(host, scene, send)}>
        <Icon name="users" />Audience: {mood.words}
      </button>
    {/if}
  </div>
{/if}
{#if momentum && (momentum.value || momentum.swing)}
  <div class="intrigue-row nowrap">
    <Momentum value={momentum.value} swing={momentum.swing} sideNames={scene.sideNames} />
    <IconButton icon="pencil" label="Set Momentum" onclick={setMomentum} />
  </div>
{/if}
