<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Ref } from '../../engine/ref';
  import { labelledAs } from '../labelled';
  import NoteLink from '../parts/notes/NoteLink.svelte';
  import Portrait from '../parts/notes/Portrait.svelte';

  /** The card that waits for the GM, in any game. */
  interface Props {
    /** Whose turn it is. Without anyone, `text` is the heading. */
    who?: Ref;
    /** What follows the name: "is up". */
    text: string;
    /** Buttons beside the name. */
    corner?: Snippet;
    children: Snippet;
  }

  let { who, text, corner, children }: Props = $props();
</script>

<section class="intrigue-card active intrigue-stack" {@attach labelledAs('Turn')}>
  <div class="intrigue-row nowrap">
    {#if who}<Portrait of={who} />{/if}
    <div class="intrigue-grow" aria-live="polite">
      {#if who}
        <h2><NoteLink to={who} plain /></h2>
        <span class="intrigue-muted">{text}</span>
      {:else}<h2>{text}</h2>{/if}
    </div>
    {@render corner?.()}
  </div>
  {@render children()}
</section>

<style>
  /* A sticky foot's shadow stays inside the card, and a change inside repaints nothing else. */
  section {
    contain: content;
  }
</style>
