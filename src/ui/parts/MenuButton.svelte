<script lang="ts">
  import { useHost, type MenuItem } from '../host';
  import IconButton from './IconButton.svelte';

  /** The items are asked for only when the menu opens. */
  let { label, items }: { label: string; items: () => MenuItem[] } = $props();
  const host = useHost();
</script>

<IconButton icon="ellipsis-vertical" {label} onclick={(event) => host.menu(event, items())} />
