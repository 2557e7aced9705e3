<script lang="ts">
  import { useHost } from '../host';
  import Icon from '../parts/Icon.svelte';
  import { addClock } from './clocks';

  let { near, holder }: { near: string; holder?: string } = $props();
  const host = useHost();
</script>

<div>
  <button class="intrigue-chip" onclick={() => host.attempt(() => addClock(host, near, holder))}>
    <Icon name="plus" />Add a clock
  </button>
</div>
