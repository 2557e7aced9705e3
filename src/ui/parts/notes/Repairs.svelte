<script lang="ts">
  import { dequal } from 'dequal/lite';
  import type { IndexedNote } from '../../../play/index/note-index';
  import type { Doubt } from '../../../play/index/link-resolver';
  import type { Ref } from '../../../engine/ref';
  import { useHost } from '../../host';
  import NoteLink from './NoteLink.svelte';
  import Renamed from './Renamed.svelte';

  /** Offers to mend the doubtful links in notes' properties, one name at a time. */
  let { notes }: { notes: Pick<IndexedNote, 'path' | 'doubts'>[] } = $props();
  const host = useHost();
  const MOST_SHOWN = 3;

  /** One more than is shown, to know that there are more. A moved folder can leave thousands. */
  const groups = $derived.by(() => {
    const found: { doubt: Doubt; paths: string[] }[] = [];
    for (const { path, doubts = [] } of notes) {
      for (const doubt of doubts) {
        const alike = found.find((group) => dequal(group.doubt, doubt));
        if (alike) alike.paths.push(path);
        else if (found.length <= MOST_SHOWN) found.push({ doubt, paths: [path] });
      }
    }
    return found;
  });

  async function repair(paths: string[], linkpath: string, to: Ref) {
    for (const path of paths) await host.repairLink(path, linkpath, to);
  }
</script>

{#each groups.slice(0, MOST_SHOWN) as { doubt, paths } (JSON.stringify(doubt))}
  <Renamed
    {doubt}
    repair={(to) => repair(paths, doubt.linkpath, to)}
    release={() => paths.forEach((path) => host.releaseLink(path, 'properties', doubt.linkpath))}
  >
    {#if paths.length > 1}{paths.length} notes{:else}<NoteLink to={paths[0] ?? ''} />{/if}
  </Renamed>
{/each}
{#if groups.length > MOST_SHOWN}<small>There are more links to mend after these.</small>{/if}
