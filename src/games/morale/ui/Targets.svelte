<script lang="ts">
  import { toggleTarget, type Draft, type Plan } from '../rules/draft';
  import type { Conflict } from '../rules/state';
  import { SIDES } from '../rules/tables';
  import { useHost } from '../../../ui/host';
  import { labelledAs } from '../../../ui/labelled';
  import { pickAmong } from './roster';

  let { scene, plan, draft = $bindable() }: { scene: Conflict; plan: Plan; draft: Draft } = $props();
  const host = useHost();
  const MOST_CHIPS = 6;
  const { by, targets, candidates } = $derived(plan);
  const others = $derived(scene.members.filter(({ ref }) => ref !== by));
  const chips = $derived([...new Set([...candidates.slice(0, MOST_CHIPS), ...targets.slice(0, MOST_CHIPS)])]);

  async function choose() {
    const ref = await pickAmong(host, 'On whom?', others);
    if (ref) draft = toggleTarget(scene, draft, ref);
  }
</script>

<div class="intrigue-row tight" role="group" {@attach labelledAs('Targets')}>
  <small>On</small>
  {#each chips as ref (ref)}
    <button
      class="intrigue-chip"
      aria-pressed={targets.includes(ref)}
      onclick={() => (draft = toggleTarget(scene, draft, ref))}
    >
      {host.live.name(ref)}
    </button>
  {/each}
  {#each SIDES as name, side (side)}
    {const refs = $derived(others.flatMap((other) => (other.side === side ? other.ref : [])))}
    {#if refs.length > 1 && refs.some((ref) => candidates.includes(ref))}
      <button class="intrigue-chip" onclick={() => (draft = { ...draft, targets: refs })}>
        <b>All {name.toLowerCase()}</b>
      </button>
    {/if}
  {/each}
  {#if chips.length < others.length}<button class="intrigue-chip" onclick={choose}>Someone else</button>{/if}
</div>
