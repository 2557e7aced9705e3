<script lang="ts">
  import type { Shown } from '../../notes/rolls/place-rolls';
  import { useHost } from '../host';
  import Result from './Result.svelte';

  interface Props {
    expression: string;
    shown: Shown;
    /** The note that a draw's links are written for. */
    path: string;
    onkeep?: () => void;
  }

  let { expression, shown, path, onkeep }: Props = $props();
  const host = useHost();
  const { result, totals } = $derived(shown);
</script>

{#if totals}
  <span class="intrigue-drawn">
    {#if totals.length}<span class="intrigue-chip">{totals.slice(0, 10).join(', ')}</span>{/if}
    <span class="text" {@attach (el) => host.showMarkdown(el, result || '—', path)}></span>
    {#if onkeep}<button type="button" onclick={onkeep}>Keep</button>{/if}
  </span>
{:else}
  <Result {expression} {result} {onkeep} />
{/if}

<style>
  .intrigue-drawn {
    margin-inline-start: var(--size-4-1);
    color: var(--text-normal);
  }
  .text > :global(p:only-child) {
    display: inline;
  }
</style>
