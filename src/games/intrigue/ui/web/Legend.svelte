<script lang="ts">
  import { labelledAs } from '../../../../ui/labelled';
  import Arrows from './Arrows.svelte';
  import type { Faction } from './grounds';
  import { lookOfKind, STRAINED, themed, type Look } from './looks';

  interface Props {
    factions: Faction[];
    kinds: string[];
    isStrained: boolean;
    /** The GM's choices, by a faction's key and by a line's kind. */
    hidden: Record<string, boolean>;
    drawn: Record<string, boolean>;
    isDrawn: (kind: string) => boolean;
  }

  let { factions, kinds, isStrained, hidden = $bindable(), drawn = $bindable(), isDrawn }: Props = $props();
  const MOST_FACTIONS = 24;
</script>

{#snippet sample(look: Look)}
  <svg viewBox="0 -5 22 10" aria-hidden="true">
    <Arrows strokes={[{ ...look, paths: 'M2 0H21', heads: '' }]} />
  </svg>
  {look.title}
{/snippet}

<div class="intrigue-row tight" role="group" {@attach labelledAs('What is drawn')}>
  {#each factions.some(({ key }) => key) ? factions.slice(0, MOST_FACTIONS) : [] as { key, name, colour, items } (key)}
    <button
      type="button"
      role="switch"
      class="intrigue-chip"
      style:--tone={themed(colour)}
      aria-checked={!hidden[key]}
      onclick={() => (hidden = { ...hidden, [key]: !hidden[key] })}
    >
      <span class="dot"></span>{name}
      {items.length}
    </button>
  {/each}
  {#each kinds as kind (kind)}
    <button
      type="button"
      role="switch"
      class="intrigue-chip line"
      aria-checked={isDrawn(kind)}
      onclick={() => (drawn = { ...drawn, [kind]: !isDrawn(kind) })}
    >
      {@render sample(lookOfKind(kind))}
    </button>
    {#if kind === 'bonds' && isStrained}<span class="intrigue-chip key">{@render sample(STRAINED)}</span>{/if}
  {/each}
</div>

<style>
  .intrigue-chip.intrigue-chip {
    min-height: var(--size-4-6);
  }
  .line {
    --tone: var(--text-faint);
  }
  .key {
    --tone: transparent;
  }
  .intrigue-chip[aria-checked='false'] {
    background: none;
    color: var(--text-muted);
    outline: 1px dashed var(--background-modifier-border);
  }
  [aria-checked='false'] :is(.dot, svg) {
    opacity: 0.3;
  }
  .intrigue-chip:focus-visible {
    outline: 2px solid var(--background-modifier-border-focus);
  }
  .dot {
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--tone);
  }
  svg {
    width: 22px;
    height: 10px;
  }
</style>
