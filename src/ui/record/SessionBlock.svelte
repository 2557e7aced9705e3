<script lang="ts">
  import { sessionAt, sessionNote } from '../../play/record/sessions';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import NoteLink from '../parts/notes/NoteLink.svelte';
  import Problems from '../parts/notes/Problems.svelte';
  import SessionChanges from './SessionChanges.svelte';
  import { startSessionFrom } from './start-session';

  let { path }: BlockProps = $props();
  const host = useHost();
  const note = $derived(host.live.note(sessionNote, path));
  const sessions = $derived(host.live.sessions(path));
  // Outside a session's note, it shows the current one.
  const session = $derived((note && sessionAt(host.noteIndex, path)) ?? sessions.at(-1));
</script>

<div class="intrigue-stack">
  <Problems {note} />
  {#if session}
    <div class="intrigue-row">
      <h3>
        {#if session.path === path}Session {session.number}{:else}<NoteLink to={session.path} />{/if}
      </h3>
      <small class="intrigue-grow">{session.date}</small>
      {#if session.path === sessions.at(-1)?.path}<span class="intrigue-chip accent">Current</span>{/if}
    </div>
    <SessionChanges session={session.path} />
  {:else if host.live.isReady()}
    <p class="intrigue-muted">This campaign has no session yet.</p>
    <div>
      <button onclick={() => host.attempt(() => startSessionFrom(host, path))}>Start a session</button>
    </div>
  {/if}
</div>
