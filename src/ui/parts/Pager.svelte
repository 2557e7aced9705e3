<script lang="ts">
  import IconButton from './IconButton.svelte';

  /** Pages count from 0, and wrap round at either end. */
  let { page, pages, onturn }: { page: number; pages: number; onturn: (page: number) => void } = $props();
</script>

<IconButton icon="chevron-left" label="Previous page" repeats onclick={() => onturn((page || pages) - 1)} />
<IconButton icon="chevron-right" label="Next page" repeats onclick={() => onturn((page + 1) % pages)} />
