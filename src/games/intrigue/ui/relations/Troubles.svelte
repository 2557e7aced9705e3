<script lang="ts">
  import type { IndexedNote } from '../../../../play/index/note-index';
  import { hasProblems } from '../../../../ui/notes';
  import Problems from '../../../../ui/parts/notes/Problems.svelte';
  import Repairs from '../../../../ui/parts/notes/Repairs.svelte';

  let { notes }: { notes: Omit<IndexedNote, 'sheet'>[] } = $props();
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
