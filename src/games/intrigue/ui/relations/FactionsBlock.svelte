<script lang="ts">
  import { blockOptions } from '../../../../ui/block-options';
  import type { BlockProps } from '../../../../ui/feature';
  import { useHost } from '../../../../ui/host';
  import Mistakes from '../../../../ui/parts/notes/Mistakes.svelte';
  import Factions from './Factions.svelte';
  import { queryFor, SCOPE_OPTIONS, titleOf } from './scope';
  import { withScopeMistakes } from './scope-mistakes';

  let block: BlockProps = $props();
  const host = useHost();
  const read = $derived(withScopeMistakes(host, blockOptions(host, SCOPE_OPTIONS, block), block.path));
  const query = $derived(queryFor(read.options, block.path));
</script>

<div class="intrigue-stack tight">
  <h2 class="intrigue-corner">{titleOf(host, 'Factions', query)}</h2>
  <Mistakes {read} path={block.path} />
  <Factions {query} group={read.options.group || undefined} />
</div>
