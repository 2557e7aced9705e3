<script lang="ts">
  import { link } from '../../rules/properties';
  import { blockOptions } from '../block-options';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import Mistakes from '../parts/Mistakes.svelte';
  import PactCard from './PactCard.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { of: link() }, { source, path }));
</script>

<div class="intrigue-stack">
  <Mistakes {read} {path} />
  <PactCard path={read.options.of ?? path} />
</div>
