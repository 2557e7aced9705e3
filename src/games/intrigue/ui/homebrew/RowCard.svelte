<script lang="ts">
  import { rowInWords } from '../../rules/abilities/wording';
  import type { Status } from '../../rules/rows';
  import type { Rulebook } from '../../rules/rulebook';

  /** An ability or a terrain as players read it. */
  let { row, book }: { row: Status; book: Rulebook } = $props();
</script>

{#if row.text}<div><i>{row.text}</i></div>{/if}
{#each rowInWords(row, book) as line, i (i)}<div>{line}</div>{/each}
