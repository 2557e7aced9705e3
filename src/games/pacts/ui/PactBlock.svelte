<script lang="ts">
  import { link } from '../../../engine/note-schema';
  import { blockOptions } from '../../../ui/block-options';
  import type { BlockProps } from '../../../ui/feature';
  import { useHost } from '../../../ui/host';
  import Mistakes from '../../../ui/parts/notes/Mistakes.svelte';
  import PactCard from './PactCard.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { of: link() }, { source, path }));
</script>

<div class="intrigue-stack">
  <Mistakes {read} {path} />
  <PactCard path={read.options.of ?? path} />
</div>
