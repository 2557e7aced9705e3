<script lang="ts">
  import { relinkBlocks, type BlockOptions } from '../../notes/block-options';
  import { useHost } from '../host';
  import Alert from './Alert.svelte';
  import Renamed from './Renamed.svelte';

  /** What is wrong with the options of a block in the note at `path`, and names in it that have changed. */
  let { read, path }: { read: Omit<BlockOptions, 'options'>; path: string } = $props();
  const { desk, live } = useHost();
</script>

{#if read.mistakes.length}
  <Alert>
    {#each read.mistakes as mistake, i (i)}<div>{mistake}</div>{/each}
  </Alert>
{/if}
{#each read.links as link, i (i)}
  {const now = $derived(live.renamedTo(link.path, path))}
  {#if now && desk.vault.exists(path)}
    {const relink = (text: string) =>
      relinkBlocks(text, link.written, `[[${desk.context(path).linkText(now)}]]`)}
    <Renamed was={link.path} {now} repair={() => desk.rewrite(path, relink)} />
  {/if}
{/each}
