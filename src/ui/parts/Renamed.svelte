<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ref } from '../../rules/ref';
  import { useHost } from '../host';
  import Alert from './Alert.svelte';
  import NoteLink from './NoteLink.svelte';

  /** A link that still has a note's former name. The children say where, if not in this block. */
  interface Props {
    was: string;
    now: Ref;
    repair: () => unknown;
    children?: Snippet;
  }

  let { was, now, repair, children }: Props = $props();
  const host = useHost();
</script>

<Alert tone="info">
  <div class="intrigue-row">
    <span class="intrigue-grow">
      “{was}” is now <NoteLink to={now} />, but keeps its old name in {#if children}{@render children()}{:else}this
        block{/if}.
    </span>
    <button type="button" onclick={() => host.attempt(repair)}>Repair</button>
  </div>
</Alert>
