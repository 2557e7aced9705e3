<script lang="ts">
  import type { clockNote } from '../../engine/clocks';
  import type { IndexedNote } from '../../play/index/note-index';
  import Problems from '../parts/notes/Problems.svelte';
  import Clock from './Clock.svelte';

  let { notes }: { notes: IndexedNote<typeof clockNote>[] } = $props();
</script>

{#each notes as note (note.path)}<Problems {note} />{/each}
<div class="intrigue-grid">
  {#each notes as { path, sheet } (path)}
    {#each Object.values(sheet.progress_clocks) as clock (clock.name)}<Clock {path} {clock} />{/each}
  {/each}
</div>
