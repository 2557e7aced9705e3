<script lang="ts">
  import { percent } from '../../../dice/percent';
  import { routeOf } from '../rules/checks';
  import { chanceBy, switchAction, type Draft, type Plan } from '../rules/draft';
  import type { Action, Conflict } from '../rules/state';
  import { ACTIONS, ROUTES, type Route } from '../rules/tables';
  import Choice from '../../../ui/parts/Choice.svelte';
  import Tabs from '../../../ui/parts/Tabs.svelte';
  import Targets from './Targets.svelte';

  let {
    scene,
    plan,
    draft = $bindable(),
    inRounds,
  }: { scene: Conflict; plan: Plan; draft: Draft; inRounds?: boolean } = $props();
  /** Each tab's name and its actions. It opens on the first, which outside a scene is the recovery at rest. */
  const tabs: [string, Action['type'], ...Action['type'][]][] = $derived([
    ['Attack', 'attack'],
    inRounds ? ['Recover', 'quick', 'recover'] : ['Recover', 'recover', 'quick'],
    ['Encourage', 'aid'],
    ['More', 'skill', 'act'],
  ]);
  const [, ...types] = $derived(tabs.find((tab) => tab.includes(draft.type, 1)) ?? ['', draft.type]);
  const choose = (type: Action['type'], route?: Route) => (draft = switchAction(draft, type, route));
</script>

<Tabs
  label="Action"
  options={tabs.map(([label, value]) => ({ label, value }))}
  value={types[0]}
  onchange={choose}
/>
{#if routeOf(draft)}<Targets {scene} {plan} bind:draft />{/if}
{#if draft.type === 'attack'}
  <div class="intrigue-grid" style:--column="7rem">
    {#each Object.keys(ROUTES) as Route[] as route (route)}
      {const chance = $derived(chanceBy(scene, plan, route))}
      <Choice
        title={ROUTES[route].name}
        pressed={route === routeOf(draft)}
        onclick={() => choose('attack', route)}
      >
        {#snippet trail()}{#if chance !== undefined}<b>{percent(chance)}</b>{/if}{/snippet}
      </Choice>
    {/each}
  </div>
{:else}
  {#each types as type (type)}
    <Choice
      title={ACTIONS[type].name}
      text={ACTIONS[type].text}
      pressed={type === draft.type}
      onclick={() => choose(type)}
    />
  {/each}
{/if}

<style>
  b {
    flex: none;
    font-size: var(--font-ui-smaller);
  }
  /* A skill's name and its chance fit half a sidebar. */
  .intrigue-grid {
    column-gap: var(--size-4-1);
    font-size: var(--font-ui-smaller);
    overflow-wrap: normal;
  }
  :global(.intrigue) .intrigue-grid :global(.intrigue-choice) {
    gap: 2px;
    padding-inline: var(--size-4-1);
    font-size: inherit;
  }
</style>
