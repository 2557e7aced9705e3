<script lang="ts">
  import type { BlockProps } from '../feature';
  import TableBlock from './TableBlock.svelte';

  let block: BlockProps = $props();
</script>

<TableBlock kind="bonds" {block} />
