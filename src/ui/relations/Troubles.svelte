<script lang="ts">
  import type { Listed } from '../../play/catalogue';
  import { hasProblems } from '../notes';
  import Problems from '../parts/Problems.svelte';
  import Repairs from './Repairs.svelte';

  let { notes }: { notes: Omit<Listed, 'sheet'>[] } = $props();
  const MOST_SHOWN = 10;
  const unread = $derived(notes.filter(hasProblems));
</script>

<div class="intrigue-stack tight">
  {#each unread.slice(0, MOST_SHOWN) as note (note.path)}<Problems
      note={{ ...note, doubts: undefined }}
    />{/each}
  {#if unread.length > MOST_SHOWN}<small>And {unread.length - MOST_SHOWN} more with problems.</small>{/if}
  <Repairs {notes} />
</div>
