<script lang="ts">
  import type { Listed } from '../../play/catalogue';
  import { hasProblems } from '../notes';
  import Repairs from '../relations/Repairs.svelte';
  import Alert from './Alert.svelte';
  import NoteLink from './NoteLink.svelte';

  /** What can't be read in a note, and its links that are in doubt. */
  let { note }: { note?: Omit<Listed, 'sheet'> } = $props();
</script>

{#if note && hasProblems(note)}
  <Alert>
    <span>
      <NoteLink to={note.path} />: {note.broken ?? note.problems.map(({ message }) => message).join(' ')}
    </span>
  </Alert>
{/if}
{#if note?.doubts}<Repairs notes={[note]} />{/if}
