<script lang="ts">
  import type { Entry } from '../../engine/log';
  import IconButton from './IconButton.svelte';
  import Words from './Words.svelte';

  let { line, details }: Entry = $props();
  let open = $state(false);
</script>

<div class={['entry', { detail: line.detail }]}>
  <span class="intrigue-grow"><Words parts={line.parts} /></span>
  {#if line.folds && details.length}
    <IconButton
      icon={open ? 'chevron-up' : 'chevron-down'}
      label={open ? 'Hide details' : 'Show details'}
      repeats
      onclick={() => (open = !open)}
    />
  {/if}
</div>
{#if open || !line.folds}
  {#each details as { parts }, i (i)}<div class="detail"><Words {parts} /></div>{/each}
{/if}

<style>
  div {
    user-select: text;
  }
  .entry {
    display: flex;
    align-items: center;
    margin-top: var(--size-4-1);
  }
  .detail {
    margin-top: 0;
    padding-inline-start: var(--size-4-3);
    border-inline-start: 2px solid var(--background-modifier-border);
    color: var(--text-muted);
  }
</style>
