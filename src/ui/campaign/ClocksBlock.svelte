<script lang="ts">
  import { clockNote } from '../../engine/clocks';
  import { flag, link, list } from '../../engine/note-schema';
  import { blockOptions } from '../block-options';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import Mistakes from '../parts/notes/Mistakes.svelte';
  import NoteLink from '../parts/notes/NoteLink.svelte';
  import AddClock from './AddClock.svelte';
  import Clocks from './Clocks.svelte';
  import { liveClocks } from './clocks';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { of: list(link()), all: flag() }, { source, path }));
  const { of, all } = $derived(read.options);
  const named = $derived(of.length ? of : [path]);
  const notes = $derived(
    all ? liveClocks(host, path) : named.flatMap((ref) => host.live.note(clockNote, ref) ?? []),
  );
</script>

<div class="intrigue-stack intrigue-corner">
  <Mistakes {read} {path} />
  {#each of.filter((ref) => !host.live.note(clockNote, ref)) as ref (ref)}
    <small><NoteLink to={ref} /> has no note to keep a clock in.</small>
  {/each}
  <Clocks {notes} />
  <AddClock
    near={path}
    holder={named.length === 1 && host.notes.exists(named.join()) ? named.join() : undefined}
  />
</div>
