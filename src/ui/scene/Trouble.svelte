<script lang="ts">
  import { changeLines } from '../../play/chronicle';
  import type { Conflict } from '../../play/merge';
  import type { Session } from '../../play/session';
  import { describeChange } from '../../rules/changes';
  import { kindOf, refsOf } from '../../play/facts';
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
  const { trouble, hold, brokeOff, missing } = $derived($session);
  const { kinds } = $derived(session.system);

  const described = (conflict: Conflict, after: Conflict['after']) =>
    describeChange(kindOf(kinds, conflict), { ...conflict, after });

  const isSheet = (ref: Ref) => refsOf($session.story.saved).includes(ref);
  /** A log that is yet to be made has not gone. */
  const isGone = (ref: Ref) => !host.desk.vault.exists(ref) && (isSheet(ref) || $session.story.hadLog);

  async function find(ref: Ref, use: (path: string) => void) {
    const placeholder = `Which note takes the place of ${nameOf(ref)}?`;
    const path = await host.pickNote({ placeholder, near: ref });
    if (path) use(path);
  }

  async function copy() {
    const twin = await host.desk.scenes.copy(session);
    if (twin) go(placeOf(twin));
  }

  function remedies(ref: Ref): Remedies {
    const isLog = ref === $session.story.log;
    const relocate = () => find(ref, (path) => session.relocate(ref, path));
    return {
      ...(isGone(ref) && isSheet(ref) && { 'It has moved: find it': relocate }),
      ...(isLog && { 'Log in another note': () => find(ref, session.logIn) }),
      ...(isLog && isGone(ref) && !isSheet(ref) && { 'Make it again': () => session.logIn(ref) }),
      ...(isSheet(ref) && !session.isEdit && { 'Save without this note': () => session.leaveOut(ref) }),
    };
  }

  function answers(conflict: Conflict): Remedies {
    const { both } = conflict;
    const sum = typeof both === 'number' ? `: ${both}` : '';
    return {
      ...(both !== undefined && { [`Keep both${sum}`]: () => session.settle(conflict, 'both') }),
      'Keep the note’s': () => session.settle(conflict, 'note'),
      'Write the scene’s': () => session.settle(conflict, 'scene'),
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
      {#if conflict.both !== undefined}
        <span>Both together: <Words parts={described(conflict, conflict.both)} /></span>
      {/if}
      {@render buttons(answers(conflict), conflict.both !== undefined)}
    </Alert>
  {/each}
{:else if trouble?.type === 'handEdits'}
  {const { direction, met, both } = $derived(trouble)}
  <Alert tone="warning">
    <span>To {direction} this would also change what was edited since:</span>
    <div><Lines lines={changeLines(kinds, met)} /></div>
    {#if both.length}
      <span>Only this scene’s part would be:</span>
      <div><Lines lines={changeLines(kinds, both)} /></div>
    {/if}
    {@render buttons({
      ...(both.length && { [`Only ${direction} this scene’s part`]: () => session[direction]('both') }),
      'Keep the edit': () => session[direction](false),
      'Change it too': () => session[direction](true),
      Cancel: session.dismiss,
    })}
  </Alert>
{:else if trouble?.ref && isGone(trouble.ref)}
  <Alert>
    <span>
      Not saved yet, and nothing is lost. The note “{nameOf(trouble.ref)}” has been renamed, moved or deleted.
    </span>
    {@render buttons({ ...remedies(trouble.ref), 'Save again': session.saveSoon })}
  </Alert>
{:else if trouble}
  <Alert>
    <span>Not saved yet, and nothing is lost. {trouble.message}</span>
    {@render buttons({ 'Save again': session.saveSoon, ...(trouble.ref && remedies(trouble.ref)) })}
  </Alert>
{:else if brokeOff}
  <Alert tone="warning">
    <span>A save was cut short, so some notes are behind. Finishing it applies nothing twice.</span>
    {@render buttons({ 'Finish saving': session.saveSoon })}
  </Alert>
{:else if missing[0]}
  <Alert tone="warning">
    <span>{nameOf(missing[0])} no longer has a note. They stay in the scene, and their changes wait.</span>
    {@render buttons(remedies(missing[0]))}
  </Alert>
{/if}
