<script lang="ts">
  import type { Part } from '../../rules/log';
  import Dice from './Dice.svelte';
  import NoteLink from './NoteLink.svelte';
  import Words from './Words.svelte';

  let { parts }: { parts: Part[] } = $props();
</script>

<!-- prettier-ignore -->
{#each parts as part, i (i)}{#if typeof part === 'string'}{part}{:else if 'who' in part}<NoteLink to={part.who} plain />{:else if 'faces' in part}<Dice {...part} />{:else}<Words parts={part.gm} />{/if}{/each}
