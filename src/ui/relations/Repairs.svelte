<script lang="ts">
  import { relinkSheet } from '../../notes/relink';
  import type { Listed } from '../../play/catalogue';
  import { character } from '../../rules/intrigue/character';
  import { useHost } from '../host';
  import NoteLink from '../parts/NoteLink.svelte';
  import Renamed from '../parts/Renamed.svelte';

  /** Offers to mend the links in characters' properties that a rename left behind, one former name at a time. */
  let { notes }: { notes: Omit<Listed, 'sheet'>[] } = $props();
  const { desk } = useHost();
  const MOST_SHOWN = 3;

  const renames = $derived.by(() => {
    const byNote: Record<string, { was: string; paths: string[] }> = {};
    for (const { path, renamed } of notes) {
      for (const [was, now] of renamed ?? []) (byNote[now] ??= { was, paths: [] }).paths.push(path);
    }
    return Object.entries(byNote).slice(0, MOST_SHOWN);
  });

  async function repair(paths: string[], now: string) {
    for (const path of paths) {
      const { names, linkText } = desk.context(path);
      const newName = (linkpath: string) =>
        desk.places.renamedTo(linkpath, path) === now ? linkText(now) : undefined;
      await desk.rewrite(path, (text) => relinkSheet(text, character, names, newName));
    }
  }
</script>

{#each renames as [now, { was, paths }] (now)}
  <Renamed {was} {now} repair={() => repair(paths, now)}>
    {#if paths.length > 1}{paths.length} notes{:else}<NoteLink to={paths[0] ?? ''} />{/if}
  </Renamed>
{/each}
