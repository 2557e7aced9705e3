<script lang="ts" generics="State extends SceneState, Setup, Command">
  import { getContext } from 'svelte';
  import { explain } from '../../play/failure';
  import { Unplayable } from '../../play/save/read-notes';
  import type { ScenePlan } from '../../play/scene/scenes';
  import { freePath } from '../../play/vault';
  import { isUnwritten, linkable, pathOrText, unwritten, type Ref } from '../../engine/ref';
  import type { System, SceneState } from '../../engine/system';
  import type { PaneProps } from '../feature';
  import { useHost } from '../host';
  import Alert from '../parts/Alert.svelte';
  import NoteField from '../parts/fields/NoteField.svelte';
  import Problems from '../parts/notes/Problems.svelte';
  import { placeOf } from './navigate';

  /** The foot of every set-up: where the log goes, and the button that starts the scene. */
  interface Props extends Omit<ScenePlan<Setup>, 'log'> {
    system: System<State, Setup, Command>;
    /** The note to log to, such as a prepared scene's. Without one, a new note is named after the title. */
    log?: string;
    /** A note in the scene's campaign, if the cast doesn't tell. */
    near?: string;
    /** What the GM must still choose. */
    missing?: string;
    label?: string;
  }

  let { system, title, notes, setup, log, near = '', missing, label = 'Start' }: Props = $props();
  const host = useHost();
  const go = getContext<PaneProps['go']>('go');
  let chosen = $state<Ref>();
  let failure = $state('');
  /** The note that held up the last try. Its problems are shown until they are mended. */
  let unplayable = $state<string>();
  let starting = $state(false);
  const logRef = $derived(chosen ?? (log || unwritten(linkable(title))));

  async function start() {
    const cast = notes.map(([, path]) => path);
    const folder = host.folderNear(host.resolver.homeOf(near, cast), host.settings().sceneFolder);
    const path = isUnwritten(logRef) ? freePath(host.notes, folder, pathOrText(logRef)) : logRef;
    starting = true;
    try {
      // A note that the GM picks for the log may hold many scenes.
      const ownsLog = isUnwritten(logRef) || logRef === log;
      const plan = { title, log: path, ownsLog, notes, setup: $state.snapshot(setup) as Setup };
      go(placeOf(await host.scenes.start(system, plan)));
    } catch (error) {
      unplayable = error instanceof Unplayable && error.suspects ? error.ref : undefined;
      failure = unplayable ? '' : explain(error);
    }
    starting = false;
  }
</script>

<NoteField
  label={isUnwritten(logRef) ? 'Log in a new note' : 'Log in'}
  value={logRef}
  query={{ placeholder: 'Choose a note for the log, or name a new one', orNew: 'New note' }}
  onchange={(ref) => (chosen = ref)}
/>
{#each notes.filter(([, path]) => path === unplayable) as [kind, path], i (i)}
  <Problems note={host.live.note(kind, path)} />
{/each}
{#if failure}<Alert>{failure}</Alert>{/if}
<button class="mod-cta" disabled={starting || !!missing} onclick={start}>{label}</button>
{#if missing}<small>{missing}</small>{/if}
