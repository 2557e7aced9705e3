<script lang="ts">
  import { flirtChance, nextToFlirt, targetOf } from '../rules/meeting';
  import type { Flirt, Flirting } from '../rules/state';
  import { EDGE, RULES } from '../rules/tables';
  import { useHost, type Option } from '../../../ui/host';
  import Chance from '../../../ui/parts/dice/Chance.svelte';
  import NumberField from '../../../ui/parts/fields/NumberField.svelte';
  import Roller from '../../../ui/parts/dice/Roller.svelte';
  import Tabs from '../../../ui/parts/Tabs.svelte';
  import Sum from '../../../ui/parts/fields/Sum.svelte';
  import type { PhaseProps } from './props';

  let { scene, meeting, send }: PhaseProps<Flirting> = $props();
  const { name } = useHost().live;
  const edges: Option<Flirt['edge']>[] = [
    { label: 'None', value: 0 },
    { label: `Bonus +${EDGE}`, value: 1 },
    { label: `Penalty −${EDGE}`, value: -1 },
  ];
  const ref = $derived(nextToFlirt(meeting));
  const target = $derived(targetOf(scene, ref));
  const chances = $derived([
    { label: `${name(ref)} succeeds`, chance: flirtChance(scene, [ref]) },
    { label: 'The meeting goes well', chance: flirtChance(scene, meeting.people) },
  ]);
  const flirt = (roll: number[] | number) => send({ type: 'flirt', ref, roll });
</script>

{#if target}
  <Sum
    label="Roll this or less"
    total={target}
    onoverride={(target) => send({ type: 'modify', ref, change: { target } })}
  />
  <Tabs
    label="Bonus or penalty"
    options={edges}
    value={meeting.flirts[ref]?.edge ?? 0}
    onchange={(edge) => send({ type: 'modify', ref, change: { edge } })}
  />
{:else}
  <div class="intrigue-row end nowrap">
    <NumberField
      label="Heart"
      value={null}
      min={0}
      max={30}
      onchange={(value) => send({ type: 'set', ref, stat: 'heart', value })}
    />
    <small>Give {name(ref)} a heart to roll under, or type the margin.</small>
  </div>
{/if}
{#each chances as { label, chance }, i (i)}{#if chance !== undefined}<Chance {label} {chance} />{/if}{/each}
<Roller
  {...scene.dice}
  label="Roll {scene.dice.count}d{scene.dice.sides}"
  onfaces={flirt}
  result={{ label: 'Margin', min: -99, max: 99, onresult: flirt }}
/>
<small>A bonus and a penalty cancel. {RULES.flirt.text}</small>
