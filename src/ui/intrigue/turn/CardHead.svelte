<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ref } from '../../../rules/ref';
  import NoteLink from '../../parts/NoteLink.svelte';
  import Portrait from '../../parts/Portrait.svelte';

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
