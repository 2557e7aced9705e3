<script lang="ts">
  import { entriesOf, type Line } from '../../engine/log';
  import LogEntry from './LogEntry.svelte';

  let { lines, newestFirst }: { lines: Line[]; newestFirst?: boolean } = $props();
  const entries = $derived([...entriesOf(lines).entries()]);
</script>

{#each newestFirst ? entries.toReversed() : entries as [i, { line, details }] (i)}
  <LogEntry {line} {details} />
{/each}
