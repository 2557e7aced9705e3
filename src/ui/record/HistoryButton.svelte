<script lang="ts">
  import { nameOf } from '../../engine/ref';
  import { useHost } from '../host';
  import IconButton from '../parts/IconButton.svelte';
  import { openTimeline } from './open-timeline';

  let { of }: { of: string } = $props();
  const host = useHost();
</script>

<IconButton icon="history" label="History of {nameOf(of)}" onclick={() => openTimeline(host, of)} />
