<script lang="ts">
  import { changeLines } from '../../play/chronicle';
  import type { Session } from '../../play/session';
  import { plural } from '../../rules/log';
  import Icon from '../parts/Icon.svelte';
  import Lines from '../parts/Lines.svelte';

  let { session }: { session: Session } = $props();
  const { pending, saving, hold, trouble } = $derived($session);
  let open = $state(false);
</script>

{#if pending.length}
  <details bind:open>
    <summary>{plural(pending.length, 'change')} waiting to be saved</summary>
    {#if open}
      <div class="intrigue-stack">
        <div><Lines lines={changeLines(session.system.kinds, pending)} /></div>
        <button disabled={saving || !!hold} onclick={session.saveSoon}>Save now</button>
      </div>
    {/if}
  </details>
{:else if !trouble && !hold}
  <div class="intrigue-row tight intrigue-muted">
    <Icon name={saving ? 'loader' : 'check'} />{saving ? 'Saving…' : 'Nothing is waiting to be saved'}
  </div>
{/if}
