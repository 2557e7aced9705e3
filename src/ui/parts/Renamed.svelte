<script lang="ts">
  import type { Ref } from '../../rules/ref';
  import { useHost } from '../host';
  import Alert from './Alert.svelte';
  import NoteLink from './NoteLink.svelte';

  /** A link that still has a note's former name. `within` is the note that holds it, if not this one. */
  interface Props {
    was: string;
    now: Ref;
    within?: Ref;
    repair: () => unknown;
  }

  let { was, now, within, repair }: Props = $props();
  const host = useHost();
</script>

<Alert tone="info">
  <div class="intrigue-row">
    <span class="intrigue-grow">
      {#if within}<NoteLink to={within} />{:else}This block{/if} still links to “{was}”, which is now
      <NoteLink to={now} />.
    </span>
    <button type="button" onclick={() => host.attempt(repair)}>Repair</button>
  </div>
</Alert>
