<script lang="ts">
  import type { Listed } from '../../play/catalogue';
  import { hasProblems } from '../notes';
  import Alert from './Alert.svelte';
  import NoteLink from './NoteLink.svelte';

  /** What can't be read in a note, if anything. */
  let { note }: { note?: Omit<Listed, 'sheet'> } = $props();
</script>

{#if note && hasProblems(note)}
  <Alert>
    <span>
      <NoteLink to={note.path} />: {note.broken ?? note.problems.map(({ message }) => message).join(' ')}
    </span>
  </Alert>
{/if}
