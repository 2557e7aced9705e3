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
</script>

{#if hold}
  <Alert tone="warning">
    <span>Read-only. {hold.reason}</span>
    {#if hold.canCopy}<button onclick={() => host.attempt(copy)}>Go on in a copy</button>{/if}
  </Alert>
{:else if trouble?.type === 'conflicts'}
  {#each trouble.conflicts as conflict (conflict)}
    <Alert tone="warning">
      <span><NoteLink to={conflict.ref} /> changed in the note and in this scene. Which is right?</span>
      <span>In the note: <Words parts={described(conflict, conflict.inNote)} /></span>
      <span>In the scene: <Words parts={described(conflict, conflict.after)} /></span>
      <div class="intrigue-row">
        <button onclick={() => session.settle(conflict, 'note')}>Keep the note’s</button>
        <button onclick={() => session.settle(conflict, 'scene')}>Write the scene’s</button>
      </div>
    </Alert>
  {/each}
{:else if trouble?.type === 'handEdits'}
  {const { direction, met } = $derived(trouble)}
  <Alert tone="warning">
    <span>To {direction} this would also change what was edited by hand:</span>
    <div><Lines lines={changeLines(kinds, met)} /></div>
    <div class="intrigue-row">
      <button class="mod-cta" onclick={() => session[direction](false)}>Keep the edit</button>
      <button onclick={() => session[direction](true)}>Change it too</button>
      <button onclick={session.dismiss}>Cancel</button>
    </div>
  </Alert>
{:else if trouble}
  {const { ref } = $derived(trouble)}
  <Alert>
    <span>Not saved yet, and nothing is lost. {trouble.message}</span>
    <div class="intrigue-row">
      <button class="mod-cta" onclick={session.saveSoon}>Save again</button>
      {#if ref}
        {const isLog = $derived(!isSheet(ref))}
        {#if isLog || !host.desk.vault.exists(ref)}
          <button onclick={() => replace(ref)}>
            {isLog ? 'Log in another note' : 'It has moved: find it'}
          </button>
        {/if}
        {#if !isLog}<button onclick={() => session.leaveOut(ref)}>Save without this note</button>{/if}
      {/if}
    </div>
  </Alert>
{:else if $session.story.intent && !saving}
  <Alert tone="warning">
    <span>A save was cut short, so some notes are behind. Finishing it applies nothing twice.</span>
    <button class="mod-cta" onclick={session.saveSoon}>Finish saving</button>
  </Alert>
{/if}
