<script lang="ts">
  import { readResult } from '../../notes/rolls/kept-roll';
  import Die from '../parts/dice/Die.svelte';

  /** `onkeep` offers to write the result into the note. */
  let { expression, result, onkeep }: { expression: string; result: string; onkeep?: () => void } = $props();

  const MOST_DICE = 30;
  const { dice, total, verdict, met } = $derived(readResult(result));
  // A 4 on a d20 mustn't be drawn with pips.
  const sides = $derived(/(?:^|[^\p{L}])d(?!6\D|6$)(?:[\d%]|f\b)/iu.test(expression) ? 0 : 6);
</script>

<span class="intrigue-result">
  <span class="intrigue-dice">
    {#each dice.slice(0, MOST_DICE) as die, i (i)}<Die {...die} {sides} />{/each}
    {#if dice.length > MOST_DICE}and {dice.length - MOST_DICE} more{/if}
  </span>
  <b>{total}</b>
  {#if verdict}<span class={['intrigue-chip', met ? 'good' : 'bad']}>{verdict}</span>{/if}
  {#if onkeep}<button type="button" onclick={onkeep}>Keep</button>{/if}
</span>

<style>
  .intrigue-result {
    --die-size: 1.4em;
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px var(--size-4-1);
    vertical-align: middle;
  }
  b {
    padding-inline: 2px;
    color: var(--text-normal);
    font-size: var(--font-ui-medium);
  }

  /* A roll in a line of text, which is no component until it has something to show. */
  :global {
    .intrigue.intrigue-roll {
      container-type: normal;
      overflow-wrap: break-word;
      text-indent: 0;
    }
    .intrigue.intrigue-roll button {
      max-width: 100%;
      height: auto;
      padding: 2px var(--size-2-3);
      font-size: inherit;
      text-align: start;
      vertical-align: middle;
      white-space: normal;
    }
    .intrigue.intrigue-roll > button[hidden] {
      display: none;
    }
    /* A die drawn without SVG, since hundreds of those double the cost of a scroll. */
    .intrigue-roll-icon {
      --pip: radial-gradient(circle, currentColor 1px, transparent 1.5px);
      flex: none;
      box-sizing: border-box;
      width: 13px;
      height: 13px;
      border: 1px solid;
      border-radius: 3px;
      background:
        var(--pip) 3px -3px no-repeat,
        var(--pip),
        var(--pip) -3px 3px no-repeat;
      color: var(--color-purple);
      font-size: 0;
    }
    .intrigue-roll > button ~ button,
    .intrigue-roll > [aria-live] > .intrigue-result {
      margin-inline-start: var(--size-4-1);
    }
    .intrigue-table-roll {
      margin-inline-start: var(--size-4-2);
      white-space: nowrap;
      --icon-size: var(--icon-xs);
    }
    tr.intrigue-lit > td {
      background: var(--text-highlight-bg);
    }
    .intrigue-roll.is-kept {
      padding: 3px var(--size-4-1);
      border-radius: var(--radius-s);
      background: var(--code-background);
      box-decoration-break: clone;
    }
    .intrigue-roll.is-kept > span {
      vertical-align: middle;
    }
  }
</style>
