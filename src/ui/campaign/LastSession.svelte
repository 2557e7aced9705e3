<script lang="ts">
  import { useHost } from '../host';
  import NoteLink from '../parts/notes/NoteLink.svelte';
  import { askRecord } from '../record/ask-record.svelte';
  import SessionChanges from '../record/SessionChanges.svelte';

  /** The current session, or the one before while the current one has only just begun. */
  let { near }: { near: string } = $props();
  const host = useHost();
  const [before, current] = $derived([undefined, undefined, ...host.live.sessions(near)].slice(-2));
  const isBlank = askRecord(host, async () => {
    const record = before && current && (await host.record.inSession(current.path));
    return record ? !record.scenes.length && !record.changes.length : false;
  });
  const shown = $derived(isBlank.answer ? before : current);
</script>

{#if !shown}
  <p class="intrigue-muted">Start a session, and what changes in it is gathered here.</p>
{:else if isBlank.answer !== undefined || isBlank.failure}
  <div>
    <NoteLink to={shown.path} />
    <small>{shown.date}</small>
    {#if current && shown !== current}<small>· <NoteLink to={current.path} /> has just begun</small>{/if}
  </div>
  <SessionChanges session={shown.path} />
{/if}
