<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ref } from '../../../../engine/ref';
  import NoteLink from '../../../../ui/parts/notes/NoteLink.svelte';
  import Portrait from '../../../../ui/parts/notes/Portrait.svelte';

  let { who, text, children }: { who: Ref; text: string; children: Snippet } = $props();
</script>

<div class="intrigue-row nowrap">
  <Portrait of={who} />
  <div class="intrigue-grow" aria-live="polite">
    <h2><NoteLink to={who} plain /></h2>
    <span class="intrigue-muted">{text}</span>
  </div>
  {@render children()}
</div>
