<script lang="ts">
  import { untrack } from 'svelte';
  import { DICE, hasTargets, routeOf } from '../rules/checks';
  import { completeDraft, firstDraft, switchAction } from '../rules/draft';
  import { RATING } from '../rules/notes';
  import { ACTIONS, CONDITIONS, ROUTES, SIDES } from '../rules/tables';
  import type { Ref } from '../../../engine/ref';
  import type { RollInput } from '../../../engine/system';
  import { useHost } from '../../../ui/host';
  import { labelledAs } from '../../../ui/labelled';
  import Alert from '../../../ui/parts/Alert.svelte';
  import Check from '../../../ui/parts/fields/Check.svelte';
  import Form from '../../../ui/parts/fields/Form.svelte';
  import Lines from '../../../ui/parts/Lines.svelte';
  import NumberField from '../../../ui/parts/fields/NumberField.svelte';
  import Roller from '../../../ui/parts/dice/Roller.svelte';
  import Select from '../../../ui/parts/fields/Select.svelte';
  import TextField from '../../../ui/parts/fields/TextField.svelte';
  import Forecast from './Forecast.svelte';
  import type { PanelProps } from './roster';

  let { scene, send, lines }: PanelProps = $props();
  /** An attack on a whole company would push its tracks out of sight. */
  const LINES_SHOWN = 10;
  const { live } = useHost();
  const optionsOf = <Id extends string>(table: Record<Id, { name: string }>) =>
    (Object.keys(table) as Id[]).map((value) => ({ label: table[value].name, value }));

  const BANDS = CONDITIONS.map(({ from, name }) => `${from}+ ${name}`).join(', ');
  let form = $state(untrack(() => firstDraft(scene)));
  let ndv = $state<number | null>(null);

  const route = $derived(routeOf(form));
  const everyone = $derived(scene.members.map(({ ref }) => ref));
  const { action, by, targets, rating, refusal } = $derived(completeDraft(scene, form));
  const sides = $derived(
    SIDES.map((_, side) => scene.members.flatMap((m) => (m.side === side ? m.ref : []))),
  );

  /** The first choice replaces the guess; later ones add to it. */
  function toggle(ref: Ref) {
    const kept = form.targets ? targets : [];
    form.targets = kept.includes(ref) ? kept.filter((other) => other !== ref) : [...kept, ref];
  }

  function onroll(roll: RollInput) {
    const sent = send({ type: 'roll', action, roll });
    if (sent) form.modifier = null;
    return sent;
  }
</script>

<div class="intrigue-card active intrigue-stack">
  <div class="intrigue-row end">
    <Select
      label="Action"
      options={optionsOf(ACTIONS)}
      value={form.type}
      onchange={(type) => (form = switchAction(form, type))}
    />
    {#if form.type === 'attack'}
      <Select
        label="With"
        options={optionsOf(ROUTES)}
        value={route}
        onchange={(to) => (form = switchAction(form, 'attack', to))}
      />
    {/if}
  </div>
  <div class="intrigue-row end">
    {#if route !== 'circumstance'}
      <Select
        label="By"
        options={[
          ...(route === 'ability' ? [{ label: 'Nobody here', value: undefined }] : []),
          ...everyone.map((value) => ({ label: live.name(value), value })),
        ]}
        value={by}
        onchange={(ref) => Object.assign(form, { by: ref, targets: undefined })}
      />
      {#if route || form.type === 'skill'}
        <NumberField
          label="Rating"
          value={rating}
          {...RATING}
          onchange={(value) => (form.typedRating = { by, value })}
        />
      {/if}
      <NumberField
        label="Modifier"
        value={form.modifier}
        min={-99}
        max={99}
        onchange={(value) => (form.modifier = value)}
      />
    {/if}
  </div>
  {#if hasTargets(form)}
    <div class="intrigue-row tight" role="group" {@attach labelledAs('Targets')}>
      <small>On</small>
      {#each everyone as ref (ref)}
        <button class="intrigue-chip" aria-pressed={targets.includes(ref)} onclick={() => toggle(ref)}>
          {live.name(ref)}
        </button>
      {/each}
      {#each sides as refs, side (side)}
        {#if refs.length > 1}
          <button class="intrigue-chip" onclick={() => (form.targets = refs.filter((ref) => ref !== by))}>
            <b>All {SIDES[side]?.toLowerCase()}</b>
          </button>
        {/if}
      {/each}
    </div>
  {/if}
  {#if form.type === 'skill' || (route && !ROUTES[route].skill)}
    <TextField label="Its name" bind:value={form.cause} />
    {#if route}
      <Check checked={!!form.environmental} onchange={(held) => (form.environmental = held)}>
        Environmental: it holds until they get away
      </Check>
    {/if}
  {/if}
  <small>
    {action.type === 'attack' && route ? ROUTES[route].text : ''}
    {route === 'circumstance' ? '' : ACTIONS[action.type].text}
  </small>

  {#if refusal}
    <Alert tone="info">{refusal}</Alert>
  {:else if route === 'circumstance'}
    <Form next label="Apply" onsubmit={() => ndv !== null && onroll(ndv)}>
      <NumberField label="NDV" value={ndv} min={0} max={99} onchange={(value) => (ndv = value)} />
    </Form>
  {:else}
    <Forecast {scene} {action} />
    <Roller
      count={DICE}
      label={action.type === 'act' ? 'Roll Discipline to act' : 'Roll 3d6'}
      onfaces={onroll}
      result={{ label: action.type === 'attack' ? 'NDV' : 'Degrees', min: -99, max: 99, onresult: onroll }}
    />
  {/if}
  <div role="status">
    <Lines lines={lines.slice(0, LINES_SHOWN)} />{#if lines.length > LINES_SHOWN}<small>
        The rest is in the log.
      </small>{/if}
  </div>
  <small>
    {action.type === 'attack' ? `NDV ${BANDS}.` : ''}
    A typed result below 0 fails. The default formulas are Intrigue’s, not the game’s.
  </small>
</div>
