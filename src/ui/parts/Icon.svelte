<script lang="ts">
  import { useHost } from '../host';

  let { name }: { name: string } = $props();
  const host = useHost();
</script>

<span class="intrigue-icon" aria-hidden="true" {@attach (el) => host.icon(el, name)}></span>
