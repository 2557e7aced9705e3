<script lang="ts">
  import { changeLines } from '../../play/chronicle';
  import type { Conflict } from '../../play/merge';
  import type { Session } from '../../play/session';
  import { describeChange } from '../../rules/changes';
  import { kindOf, notesOf } from '../../play/facts';
  import { nameOf, type Ref } from '../../rules/ref';
  import type { PaneProps } from '../feature';
  import { useHost } from '../host';
  import Alert from '../parts/Alert.svelte';
  import Lines from '../parts/Lines.svelte';
  import NoteLink from '../parts/NoteLink.svelte';
  import Words from '../parts/Words.svelte';
  import { placeOf } from './navigate';

  type Remedies = Record<string, () => unknown>;

  let { session, go }: { session: Session; go: PaneProps['go'] } = $props();
  const host = useHost();
  const { trouble, hold, saving } = $derived($session);
  const { kinds } = $derived(session.system);

  const described = (conflict: Conflict, after: Conflict['after']) =>
    describeChange(kindOf(kinds, conflict), { ...conflict, after });

  const isSheet = (ref: Ref) => notesOf($session.story.saved).some((note) => note.ref === ref);

  async function replace(ref: Ref) {
    const path = await host.pickNote({
      placeholder: `Which note takes the place of ${nameOf(ref)}?`,
      near: ref,
    });
    if (!path) return;
    if (!isSheet(ref)) return session.logIn(path);
    if (notesOf($session.state.notes).some((note) => note.ref === path))
      return host.notify(`${nameOf(path)} is already in this scene.`);
    session.moved(ref, path);
    session.saveSoon();
  }

  async function copy() {
    const twin = await host.desk.scenes.copy(session);
    if (twin) go(placeOf(twin));
  }

  function remedies(ref: Ref | undefined): Remedies {
    const again = { 'Save again': session.saveSoon };
    if (!ref) return again;
    const find = () => replace(ref);
    if (!isSheet(ref)) return { ...again, 'Log in another note': find };
    return {
      ...again,
      ...(!host.desk.vault.exists(ref) && { 'It has moved: find it': find }),
      'Save without this note': () => session.leaveOut(ref),
    };
  }
</script>

<!-- The first is the likely one, unless only the GM can tell. -->
{#snippet buttons(remedies: Remedies, leads = true)}
  <div class="intrigue-row">
    {#each Object.entries(remedies) as [label, run], i (label)}
      <button class={leads && !i ? 'mod-cta' : ''} onclick={() => host.attempt(run)}>{label}</button>
    {/each}
  </div>
{/snippet}

{#if hold}
  <Alert tone="warning">
    <span>Read-only. {hold.reason}</span>
    {@render buttons(hold.canCopy ? { 'Go on in a copy': copy } : {})}
  </Alert>
{:else if trouble?.type === 'conflicts'}
  {#each trouble.conflicts as conflict (conflict)}
    <Alert tone="warning">
      <span><NoteLink to={conflict.ref} /> changed in the note and in this scene. Which is right?</span>
      <span>In the note: <Words parts={described(conflict, conflict.inNote)} /></span>
      <span>In the scene: <Words parts={described(conflict, conflict.after)} /></span>
      {@render buttons(
        {
          'Keep the note’s': () => session.settle(conflict, 'note'),
          'Write the scene’s': () => session.settle(conflict, 'scene'),
        },
        false,
      )}
    </Alert>
  {/each}
{:else if trouble?.type === 'handEdits'}
  {const { direction, met } = $derived(trouble)}
  <Alert tone="warning">
    <span>To {direction} this would also change what was edited by hand:</span>
    <div><Lines lines={changeLines(kinds, met)} /></div>
    {@render buttons({
      'Keep the edit': () => session[direction](false),
      'Change it too': () => session[direction](true),
      Cancel: session.dismiss,
    })}
  </Alert>
{:else if trouble}
  <Alert>
    <span>Not saved yet, and nothing is lost. {trouble.message}</span>
    {@render buttons(remedies(trouble.ref))}
  </Alert>
{:else if $session.story.intent && !saving}
  <Alert tone="warning">
    <span>A save was cut short, so some notes are behind. Finishing it applies nothing twice.</span>
    {@render buttons({ 'Finish saving': session.saveSoon })}
  </Alert>
{/if}
