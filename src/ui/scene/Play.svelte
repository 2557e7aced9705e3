<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bringBelowPinned } from '../parts/strip/pinned';

  /** A board's turn card, with its roster beside it where there is room, and otherwise below. */
  interface Props {
    /** When this changes there is a new card, which is brought into sight. */
    moment?: unknown;
    /** The roster lays itself out, and in a wide pane stands on either side of the card. */
    flanked?: boolean;
    children: Snippet;
    roster: Snippet;
  }

  let { moment, flanked, children, roster }: Props = $props();
  const now = $derived(moment);
  let play: HTMLElement;

  $effect(() => (now === undefined ? undefined : bringBelowPinned(play)));
</script>

<div class={['play', { flanked }]} bind:this={play}>
  <div class="intrigue-stack cards">{@render children()}</div>
  {#if flanked}{@render roster()}{:else}<div class="intrigue-stack">{@render roster()}</div>{/if}
</div>

<style>
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--size-4-3);
  }
  /* A name that heads a card is plainly a name. */
  .play :global(:is(h2, b)) {
    --link-color: var(--text-normal);
    --link-decoration: none;
  }
  /* What takes the focus comes to rest below the pinned strip. */
  .play :global(:is(button, input)) {
    scroll-margin-top: calc(26vh + var(--size-4-16));
  }
  @container (min-width: 540px) {
    .play {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @container (min-width: 680px) {
    .flanked {
      grid-template-columns: minmax(0, 3fr) minmax(19rem, 5fr) minmax(0, 3fr);
    }
    .flanked > .cards {
      z-index: 0;
      grid-area: 1 / 2;
    }
  }
</style>
