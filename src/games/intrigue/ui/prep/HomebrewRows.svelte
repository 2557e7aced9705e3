<script lang="ts">
  import { homebrewNote, ROW_NAMES } from '../../homebrew/read';
  import { useHost } from '../../../../ui/host';
  import Alert from '../../../../ui/parts/Alert.svelte';
  import Problems from '../../../../ui/parts/notes/Problems.svelte';
  import IconButton from '../../../../ui/parts/IconButton.svelte';
  import type { Status } from '../../rules/rows';
  import { FORM_TABLES, isFormTable, newRowLabel, showForm } from '../homebrew/form';
  import RowCard from '../homebrew/RowCard.svelte';
  import { liveHomebrew, liveRulebook } from '../live';

  /** The homebrew in the note at `path`: its mistakes, and unless `mistakesOnly`, the rows that stand. */
  let { path, mistakesOnly }: { path: string; mistakesOnly?: boolean } = $props();
  const host = useHost();
  const note = $derived(host.live.note(homebrewNote, path));
  const verdicts = $derived(liveHomebrew(host, path).verdicts.filter((verdict) => verdict.path === path));
</script>

<div class="intrigue-stack">
  <Problems {note} />
  {#each verdicts.filter(({ row }) => !row) as { kind, label, mistakes }, i (i)}
    <Alert>
      <b>{kind} “{label}” is left out.</b>
      {#each mistakes as mistake, i (i)}<div>{mistake}</div>{/each}
    </Alert>
  {/each}
  {#if !mistakesOnly}
    {#each verdicts.filter(({ row }) => row) as { kind, table, label, row }, i (i)}
      <div class="intrigue-row nowrap">
        <div class="intrigue-grow">
          <span class="intrigue-chip">{kind}</span>
          {label}
          {#if isFormTable(table)}
            <small><RowCard row={row as Status} book={liveRulebook(host, path)} /></small>
          {:else if row?.text !== label}<div><small>{row?.text}</small></div>{/if}
        </div>
        {#if isFormTable(table)}
          <IconButton
            icon="pencil"
            label="Edit {label}"
            onclick={() => showForm(host, path, table, row?.id)}
          />
        {/if}
      </div>
    {/each}
    {#if !verdicts.length}
      <small>
        This note has no homebrew. List rows in its properties, under
        {Object.keys(ROW_NAMES)
          .map((table) => `homebrew_${table}`)
          .join(', ')}.
      </small>
    {/if}
    <div class="intrigue-row">
      {#each FORM_TABLES as table (table)}<button onclick={() => showForm(host, path, table)}>
          {newRowLabel(table)}
        </button>{/each}
    </div>
  {/if}
</div>
