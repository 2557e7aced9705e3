<script lang="ts">
  import { count, link, oneOf } from '../../../../engine/note-schema';
  import type { Ref } from '../../../../engine/ref';
  import { blockOptions } from '../../../../ui/block-options';
  import type { BlockProps } from '../../../../ui/feature';
  import { useHost } from '../../../../ui/host';
  import Mistakes from '../../../../ui/parts/notes/Mistakes.svelte';
  import { ownerOf, queryFor, SCOPE_OPTIONS } from './scope';
  import { withScopeMistakes } from './scope-mistakes';
  import Web from './Web.svelte';

  let block: BlockProps = $props();
  const host = useHost();
  const OPTIONS = {
    ...SCOPE_OPTIONS,
    focus: link(),
    show: oneOf(['both', 'bonds', 'leverage']),
    height: count({ min: 200, max: 2000 }, 420),
  };
  const read = $derived(withScopeMistakes(host, blockOptions(host, OPTIONS, block), block.path));
  const { options } = $derived(read);
  /** Once the GM picks someone, or everyone, that wins over the block's own focus. */
  let picked = $state<{ focus?: Ref }>();
  const { focus } = $derived(picked ?? { focus: options.focus ?? ownerOf(host, options, block.path) });
  const kind = $derived((options.show !== 'both' && options.show) || undefined);
</script>

<div class="intrigue-stack tight" style:--web-height="{options.height}px">
  <Mistakes {read} path={block.path} />
  <Web query={{ ...queryFor(options, block.path), kind }} {focus} onfocus={(focus) => (picked = { focus })} />
</div>
