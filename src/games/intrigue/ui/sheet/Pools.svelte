<script lang="ts">
  import { atLeast, poolOdds } from '../../../../dice/odds';
  import { percent } from '../../../../dice/percent';
  import { fairDice, rollFaces } from '../../../../dice/random';
  import { countHits } from '../../rules/turn/rolls';
  import type { Rulebook } from '../../rules/rulebook';
  import type { SheetNumbers } from '../../rules/stats';
  import { plural } from '../../../../engine/log';
  import { inWords } from '../../../../engine/note-schema';
  import { itemise, type Total } from '../../../../engine/total';
  import Dice from '../../../../ui/parts/dice/Dice.svelte';

  let { book, pools }: { book: Rulebook; pools: SheetNumbers['pools'] } = $props();
  const ACTIONS = ['engage', 'defend', 'observe', 'recover'] as const;
  const hitsOn = $derived(book.settings.successFace);
  let rolled = $state.raw<{ name: string; faces: number[] }>();

  function explain(name: string, pool: Total | undefined): string {
    if (!pool) return `${name}: a stat is missing`;
    const odds = poolOdds(pool.value, hitsOn);
    const chances = [1, 2, 3].slice(0, pool.value).map((hits) => `${hits}+ ${percent(atLeast(odds, hits))}`);
    return `${name} ${pool.value}: ${itemise(pool)}. Successes: ${chances.join(', ')}`;
  }
</script>

<div class="intrigue-stack tight">
  <h3>Roll a pool</h3>
  {#each ACTIONS as action (action)}
    <div class="intrigue-row tight">
      <small>{inWords(action)}</small>
      {#each book.approachesTo(action) as { id, name } (id)}
        {const pool = $derived(pools[id])}
        <button
          type="button"
          aria-label={explain(name, pool)}
          aria-disabled={!pool}
          onclick={() => pool && (rolled = { name, faces: rollFaces(fairDice, pool.value) })}
        >
          {name} <b>{pool?.value ?? '?'}</b>
        </button>
      {/each}
    </div>
  {/each}
  <!-- Below every button, so that none moves under the pointer. -->
  <div class="intrigue-row" role="status">
    {#if rolled}
      {#key rolled}<span class="thrown"><Dice faces={rolled.faces} {hitsOn} large /></span>{/key}
      <b>{rolled.name}: {plural(countHits(rolled.faces, hitsOn), 'success', 'successes')}</b>
    {/if}
  </div>
</div>

<style>
  small {
    width: 4.2em;
  }
  @container (max-width: 30rem) {
    small {
      width: 100%;
    }
  }
  button {
    padding-inline: var(--size-4-2);
  }
  .thrown {
    margin-top: var(--size-4-1);
  }
  @media (prefers-reduced-motion: no-preference) {
    .thrown {
      animation: thrown 150ms;
    }
  }
  @keyframes thrown {
    from {
      opacity: 0;
    }
  }
</style>
