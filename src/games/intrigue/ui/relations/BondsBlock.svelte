<script lang="ts">
  import type { BlockProps } from '../../../../ui/feature';
  import TableBlock from './TableBlock.svelte';

  let block: BlockProps = $props();
</script>

<TableBlock kind="bonds" {block} />
