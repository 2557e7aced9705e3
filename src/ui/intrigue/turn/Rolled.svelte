<script lang="ts">
  import type { OddsView } from '../../../rules/intrigue/views/choosing';
  import type { RollView } from '../../../rules/intrigue/views/turn';
  import { plural } from '../../../rules/log';
  import { itemise, signed } from '../../../rules/total';
  import { useHost } from '../../host';
  import Die from '../../parts/Die.svelte';
  import NumberField from '../../parts/NumberField.svelte';
  import type { Part } from '../board';

  let { roll, odds, send }: { roll: RollView; odds: OddsView; send: Part['send'] } = $props();
  const host = useHost();

  const corrections = (faces: number[], die: number) =>
    [6, 5, 4, 3, 2, 1].map((face) => ({
      title: `It was a ${face}`,
      checked: faces[die] === face,
      run: () => send({ type: 'roll', faces: faces.with(die, face) }),
    }));
</script>

{#if roll.faces}
  {const faces = $derived(roll.faces)}
  <div class="intrigue-dice large">
    {#each faces as face, die (die)}
      <button
        class="clickable-icon"
        aria-label="Correct die {die + 1}, a {face}"
        onclick={(event) => host.menu(event, corrections(faces, die))}
      >
        <Die {face} hit={face >= odds.hitsOn} />
      </button>
    {/each}
  </div>
{:else}
  <NumberField
    label="Successes"
    value={roll.hits}
    min={0}
    onchange={(successes) => send({ type: 'roll', successes: successes ?? 0 })}
  />
{/if}
<div class="intrigue-row nowrap">
  <span class="intrigue-grow" role="status">
    <b>{plural(roll.successes, 'success', 'successes')}</b>
    {#if roll.landed !== null}
      <span class={['intrigue-chip', roll.landed ? 'good' : 'bad']}>{roll.landed ? 'Lands' : 'Misses'}</span>
    {/if}
    {#each odds.bonus as { label, value }, i (i)}<small>{label} {signed(value)}</small>{/each}
  </span>
  {#if odds.dc}
    <span title={itemise(odds.dc)}>DC</span>
    <NumberField
      label="DC"
      bare
      value={odds.dc.value}
      min={1}
      onchange={(dc) => send({ type: 'override', dc })}
    />
  {/if}
</div>

<style>
  .intrigue-dice {
    --die-size: calc(var(--size-4-6) + 2px);
  }
  button {
    padding: 0;
  }
</style>
