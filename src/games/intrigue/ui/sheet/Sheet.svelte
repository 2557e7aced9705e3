<script lang="ts">
  import type { IndexedNote } from '../../../../play/index/note-index';
  import { explain } from '../../../../play/failure';
  import { character, MINOR_STATS } from '../../rules/notes';
  import { SOCIAL } from '../../rules/own-stats';
  import { sheetNumbers, statLabel } from '../../rules/stats';
  import { nameOf } from '../../../../engine/ref';
  import { itemise } from '../../../../engine/total';
  import { isOn } from '../../../../ui/feature';
  import { useHost } from '../../../../ui/host';
  import { labelledAs } from '../../../../ui/labelled';
  import Alert from '../../../../ui/parts/Alert.svelte';
  import IconButton from '../../../../ui/parts/IconButton.svelte';
  import LeftAlone from '../../../../ui/parts/LeftAlone.svelte';
  import NoteLink from '../../../../ui/parts/notes/NoteLink.svelte';
  import Portrait from '../../../../ui/parts/notes/Portrait.svelte';
  import Problems from '../../../../ui/parts/notes/Problems.svelte';
  import HistoryButton from '../../../../ui/record/HistoryButton.svelte';
  import { showWeb } from '../relations/web-pane';
  import Defenses from './Defenses.svelte';
  import { editCharacter, sendCommand } from './edit';
  import Pools from './Pools.svelte';
  import QuickStats from './QuickStats.svelte';
  import SavedPips from './SavedPips.svelte';
  import Stats from './Stats.svelte';
  import { liveRulebook } from '../live';

  /** `shownIn` is the note that holds the block. */
  let { note, shownIn }: { note: IndexedNote<typeof character>; shownIn: string } = $props();
  const host = useHost();
  let editing = $state(false);

  const { path, sheet } = $derived(note);
  const home = $derived(host.live.homeOf(shownIn, [path]));
  const book = $derived(liveRulebook(host, home));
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
    const wording = changes.map(([stat, value]) => `${statLabel(stat)} ${value ?? 'cleared'}`).join(', ');
    return editCharacter(host, `${nameOf(path)}: ${wording}`, path, (now, apply) => {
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
      <HistoryButton of={path} />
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
