<script lang="ts">
  import type { PlayerView } from '../../rules/views/players';
  import { useHost } from '../../../../ui/host';
  import Avatar from '../../../../ui/parts/notes/Avatar.svelte';
  import Dice from '../../../../ui/parts/dice/Dice.svelte';
  import Pips from '../../../../ui/parts/fields/Pips.svelte';
  import { portraitUrl } from '../../../../ui/portrait';
  import { SIDE_COLOURS, sideName, SIDES } from '../board';
  import Momentum from '../Momentum.svelte';

  /** It is handed the projection and nothing else, so it has no secret to show. */
  let { view }: { view: PlayerView } = $props();
  const host = useHost();
  const { dice, momentum, mood, sideNames, up } = $derived(view);
</script>

<div class="intrigue-stack screen">
  <div class="headline" role="status">Round {view.round}{up ? `: ${up.name}’s turn` : ''}</div>
  {#if dice}
    <div class="intrigue-stack tight roll">
      <Dice faces={dice.faces} hitsOn={dice.hitsOn} />
      <span class="intrigue-muted">{dice.name} rolled</span>
    </div>
  {/if}
  {#if momentum !== null}<Momentum value={momentum} {sideNames} />{/if}
  {#if mood}<div>Audience: <b>{mood}</b></div>{/if}
  <div class="sides">
    {#each SIDES as side (side)}
      {const seats = $derived(view.seats.filter((seat) => seat.side === side))}
      {#if seats.length}
        <section class="intrigue-stack" style:--side={SIDE_COLOURS[side]}>
          <b>{sideName(sideNames, side)}</b>
          {#each seats as { ref, name, showsPortrait, composure, track, conditions } (ref)}
            <div class={['intrigue-card intrigue-row nowrap', { active: ref === up?.ref }]}>
              <Avatar {name} url={showsPortrait ? portraitUrl(host, ref) : undefined} large />
              <div class="intrigue-stack tight intrigue-grow">
                <b>{name}</b>
                <div class="intrigue-row tight">
                  {#if track}<Pips label="Slights" value={track.slights} max={track.face} boxes />{/if}
                  <span class="intrigue-muted">{composure}</span>
                  {#each conditions as condition, i (i)}<span class="intrigue-chip accent">
                      {condition}
                    </span>{/each}
                </div>
              </div>
            </div>
          {/each}
        </section>
      {/if}
    {/each}
  </div>
</div>

<style>
  /* It is read from across a table. */
  .screen {
    --font-ui-smaller: 0.9em;
    gap: 0.8em;
    max-width: 60em;
    margin: auto;
    font-size: clamp(var(--font-ui-medium), 2cqw, 2rem);
  }
  .headline {
    font-size: 1.8em;
    font-weight: var(--font-semibold);
    text-align: center;
  }
  .roll {
    --die-size: 2.6em;
    align-items: center;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr));
    align-items: start;
    gap: 1em;
  }
  section > b {
    border-bottom: 3px solid var(--side);
  }
  .active {
    outline: 2px solid var(--color-purple);
  }
</style>
