<script lang="ts">
  import { list, text, whole } from '../../../../engine/note-schema';
  import { blockOptions } from '../../../../ui/block-options';
  import type { BlockProps } from '../../../../ui/feature';
  import { useHost } from '../../../../ui/host';
  import Mistakes from '../../../../ui/parts/notes/Mistakes.svelte';
  import { queryFor, SCOPE_OPTIONS } from '../relations/scope';
  import { withScopeMistakes } from '../relations/scope-mistakes';
  import Cast from './Cast.svelte';

  let block: BlockProps = $props();
  const host = useHost();
  const { characters, folder, tag, faction, where, group } = SCOPE_OPTIONS;
  const declared = {
    characters,
    folder,
    tag,
    faction,
    where,
    group,
    columns: list(text()),
    rows: whole({ min: 1, max: 200 }),
  };
  const read = $derived.by(() => {
    const given = blockOptions(host, declared, block);
    return withScopeMistakes(host, { ...given, options: { ...given.options, direction: null } }, block.path);
  });
  const { options } = $derived(read);
  // The menu changes it for as long as the block is shown.
  let chosen = $state<string>();
</script>

<div class="intrigue-stack tight">
  <Mistakes {read} path={block.path} />
  <Cast
    query={queryFor(options, block.path)}
    group={chosen ?? options.group}
    wanted={options.columns}
    size={options.rows ?? undefined}
    ongroup={(property) => (chosen = property)}
  />
</div>
