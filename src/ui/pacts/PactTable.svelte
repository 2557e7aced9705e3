<script lang="ts">
  import type { Listed } from '../../play/catalogue';
  import { progress, standing } from '../../rules/pacts/keeping';
  import type { pact } from '../../rules/pacts/notes';
  import { hasProblems } from '../notes';
  import Grid from '../parts/Grid.svelte';
  import NoteLink from '../parts/NoteLink.svelte';
  import Problems from '../parts/Problems.svelte';

  type Note = Listed<typeof pact>;
  let { notes }: { notes: Note[] } = $props();
  const closed = ({ sheet }: Note) => Number(standing(sheet).status !== 'open');
  const sorted = $derived([...notes].sort((a, b) => closed(a) - closed(b) || a.path.localeCompare(b.path)));
</script>

{#if notes.length}
  <Grid heads={['Pact', 'Service', 'Offering']} rows={sorted}>
    {#snippet cells(note)}
      {const sheet = $derived(note.sheet)}
      {#if hasProblems(note)}
        <td colspan="3"><Problems {note} /></td>
      {:else}
        <td><NoteLink to={note.path} /></td>
        <td>{progress(sheet)}<br /><small>{sheet.pact_request}</small></td>
        <td>{sheet.pact_paid ? 'Paid' : 'Unpaid'}<br /><small>{sheet.pact_offering}</small></td>
      {/if}
    {/snippet}
  </Grid>
{/if}
