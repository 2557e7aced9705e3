<script lang="ts">
  import type { Snippet } from 'svelte';
  import { labelledAs } from '../../../../ui/labelled';
  import Alert from '../../../../ui/parts/Alert.svelte';

  /** What a paste would do. Enter goes ahead, and Escape backs out. */
  interface Props {
    /** It names the button, and is empty when there is nothing to do. */
    action: string;
    mistakes: string[];
    onaccept: () => void;
    oncancel: () => void;
    children: Snippet;
  }

  let { action, mistakes, onaccept, oncancel, children }: Props = $props();
  const MISTAKES_SHOWN = 8;

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    oncancel();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="intrigue-card active intrigue-stack" role="group" {@attach labelledAs('Preview')} {onkeydown}>
  {@render children()}
  {#if mistakes.length}
    <Alert tone="warning">
      <b>Left out</b>
      {#each mistakes.slice(0, MISTAKES_SHOWN) as mistake, i (i)}<span>{mistake}</span>{/each}
      {#if mistakes.length > MISTAKES_SHOWN}<span>And {mistakes.length - MISTAKES_SHOWN} more.</span>{/if}
    </Alert>
  {/if}
  <div class="intrigue-row" {@attach (row) => row.querySelector('button')?.focus()}>
    {#if action}<button type="button" class="mod-cta" onclick={onaccept}>{action}</button>{/if}
    <button type="button" onclick={oncancel}>Cancel</button>
    {#if !action}<span class="intrigue-muted">Nothing would change.</span>{/if}
  </div>
</div>
