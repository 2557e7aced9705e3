<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ref } from '../../../engine/ref';
  import NoteLink from './NoteLink.svelte';
  import Portrait from './Portrait.svelte';

  /** A portrait and a name, with the children at the far end. */
  let { of, children }: { of: Ref; children: Snippet } = $props();
</script>

<div class="intrigue-row nowrap">
  <Portrait {of} />
  <span class="intrigue-grow"><NoteLink to={of} /></span>
  {@render children()}
</div>
