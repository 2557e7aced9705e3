<script lang="ts">
  import type { Listed } from '../../play/catalogue';
  import { explain } from '../../play/failure';
  import { character, MINOR_STATS } from '../../rules/intrigue/character';
  import { SOCIAL } from '../../rules/intrigue/own-stats';
  import { sheetNumbers, statLabel } from '../../rules/intrigue/stats';
  import { nameOf } from '../../rules/ref';
  import { itemise } from '../../rules/total';
  import { isOn } from '../feature';
  import { useHost } from '../host';
  import { labelledAs } from '../labelled';
  import Alert from '../parts/Alert.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import LeftAlone from '../parts/LeftAlone.svelte';
  import NoteLink from '../parts/NoteLink.svelte';
  import Portrait from '../parts/Portrait.svelte';
  import Problems from '../parts/Problems.svelte';
  import { showWeb } from '../relations/web-pane';
  import Defenses from './Defenses.svelte';
  import { editCharacter, sendCommand } from './edit';
  import Pools from './Pools.svelte';
  import QuickStats from './QuickStats.svelte';
  import SavedPips from './SavedPips.svelte';
  import Stats from './Stats.svelte';

  /** `shownIn` is the note that holds the block. */
  let { note, shownIn }: { note: Listed<typeof character>; shownIn: string } = $props();
  const host = useHost();
  let editing = $state(false);

  const { path, sheet } = $derived(note);
  const home = $derived(host.live.homeOf(shownIn, [path]));
  const book = $derived(host.live.rulebook(home));
  const hasStats = $derived([...SOCIAL, ...MINOR_STATS].some((stat) => stat in sheet.stats));
  const { numbers, failure } = $derived.by(() => {
    try {
      return { numbers: sheetNumbers(sheet, book) };
    } catch (error) {
      // A formula in the settings doesn't work.
      return { failure: explain(error) };
    }
  });
  const face = $derived(numbers?.face);

  const setSlights = (slights: number) =>
    sendCommand(host, `${nameOf(path)}: Slights ${slights}`, { type: 'setSlights', who: path, slights });

  function setStats(stats: Record<string, number | null>) {
    const changes = Object.entries(stats);
    const told = changes.map(([stat, value]) => `${statLabel(stat)} ${value ?? 'cleared'}`).join(', ');
    return editCharacter(host, `${nameOf(path)}: ${told}`, path, (now, apply) => {
      for (const [stat, value] of changes) {
        if (value === null) delete now.stats[stat];
        else apply({ type: 'setStat', who: path, stat, value });
      }
    });
  }
</script>

<div
  class="intrigue-card intrigue-stack intrigue-sheet"
  role="group"
  {@attach labelledAs(`Sheet of ${nameOf(path)}`)}
>
  <div class="intrigue-row nowrap intrigue-corner">
    <Portrait of={path} large />
    <div class="intrigue-stack tight intrigue-grow">
      <div class="intrigue-row">
        <h2><NoteLink to={path} /></h2>
        <span class={['intrigue-chip', { accent: sheet.player }]}>{sheet.player ? 'PC' : 'NPC'}</span>
      </div>
      {#if face}
        <div class="intrigue-row tight">
          <SavedPips label="Slights" boxes value={sheet.slights} max={face.value} save={setSlights} />
          <span>Slights {sheet.slights} · Face {face.value}</span>
          <small>({itemise(face)})</small>
        </div>
      {:else if hasStats}
        <span>Slights {sheet.slights} · Face unknown</span>
      {/if}
    </div>
    <div class="intrigue-stack tight">
      <IconButton
        icon={editing ? 'check' : 'pencil'}
        label={editing ? 'Done editing' : 'Edit stats'}
        onclick={() => (editing = !editing)}
      />
      <IconButton icon="waypoints" label="Show in the web" onclick={() => showWeb(host, path, path)} />
    </div>
  </div>
  <Problems {note} />
  {#if failure}<Alert>{failure}</Alert>{/if}
  {#if hasStats || editing}
    <Stats {note} {editing} onsave={setStats} />
  {:else}
    <p class="intrigue-muted">No stats yet. Three numbers are enough for a minor character.</p>
    <QuickStats onsave={setStats} />
  {/if}
  <LeftAlone {note} />
  {#if hasStats && numbers}
    <Defenses {book} defenses={numbers.defenses} />
    <Pools {book} pools={numbers.pools} />
  {/if}
  {#each host.features.filter((feature) => isOn(feature, host.live.settings())) as feature (feature)}
    {#if feature.SheetSection}<feature.SheetSection {path} {home} />{/if}
  {/each}
</div>

<style>
  .intrigue-sheet {
    gap: var(--size-4-3);
  }
</style>
