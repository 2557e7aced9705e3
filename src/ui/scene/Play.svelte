<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A board's turn card, with its roster beside it where there is room, and otherwise below. */
  let { children, roster }: { children: Snippet; roster: Snippet } = $props();
</script>

<div class="play">
  <div class="intrigue-stack">{@render children()}</div>
  <div class="intrigue-stack">{@render roster()}</div>
</div>

<style>
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--size-4-3);
  }
  @container (min-width: 540px) {
    .play {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
