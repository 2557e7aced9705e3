<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A wide button with room to explain itself. With `pressed` it is a toggle. */
  interface Props {
    title: string;
    text?: string;
    /** Why it can't be chosen. It stays focusable, so that the reason can be read. */
    barred?: string;
    pressed?: boolean;
    /** Takes the focus when the control before it goes. */
    next?: boolean;
    onclick: (event: MouseEvent) => void;
    lead?: Snippet;
    trail?: Snippet;
  }

  let { title, text, barred, pressed, next, onclick, lead, trail }: Props = $props();
</script>

<button
  type="button"
  class="intrigue-choice"
  aria-pressed={pressed}
  aria-disabled={Boolean(barred)}
  data-next={next ? '' : undefined}
  onclick={(event) => barred || onclick(event)}
>
  {@render lead?.()}
  <span class="intrigue-grow">
    <span class="title">{title}</span>
    {#if barred || text}<small>{barred || text}</small>{/if}
  </span>
  {@render trail?.()}
</button>
