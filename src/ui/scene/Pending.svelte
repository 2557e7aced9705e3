<script lang="ts">
  import { changeLines } from '../../play/chronicle';
  import type { Session } from '../../play/session';
  import { countDue } from '../../play/waiting';
  import { plural } from '../../rules/log';
  import { nameOf } from '../../rules/ref';
  import Icon from '../parts/Icon.svelte';
  import Lines from '../parts/Lines.svelte';

  let { session }: { session: Session } = $props();
  const { waiting, saving, hold, trouble } = $derived($session);
  const due = $derived(countDue(waiting));
  let open = $state(false);
</script>

{#if due && !saving}
  <details bind:open>
    <summary>{plural(due, 'change')} waiting to be saved</summary>
    {#if open}
      <div class="intrigue-stack">
        <div>
          <Lines lines={changeLines(session.system.kinds, waiting.changes)} />
          {#each waiting.notes as ref (ref)}<div>The note “{nameOf(ref)}”</div>{/each}
          {#each waiting.callouts as title, i (i)}<div>“{title}”, for the log</div>{/each}
        </div>
        <button disabled={!!hold} onclick={session.saveSoon}>Save now</button>
      </div>
    {/if}
  </details>
{:else if !trouble && !hold}
  <div class="intrigue-row tight nowrap intrigue-muted">
    {#if saving}
      <Icon name="loader" />Saving…
    {:else if waiting.lines.length}
      <Icon name="clock" />Only the log is waiting, for this part to end
    {:else}
      <Icon name="check" />Nothing is waiting to be saved
    {/if}
  </div>
{/if}
