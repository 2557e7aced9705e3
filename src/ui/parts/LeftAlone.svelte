<script lang="ts">
  import type { Listed } from '../../play/catalogue';

  /** A note's values that bear our names but aren't read, in case one of them is a typo after all. */
  let { note }: { note?: Pick<Listed, 'foreign'> } = $props();
  const values = $derived(Object.values(note?.foreign ?? {}));
</script>

{#if values.length}<small>Left alone, as another game’s: {values.join(', ')}.</small>{/if}
