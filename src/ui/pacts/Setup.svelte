<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cast } from '../../play/scenes';
  import { negotiation } from '../../rules/pacts/negotiation';
  import { pactmaker, preparedNegotiation, spirit, STAT } from '../../rules/pacts/notes';
  import { TIERS } from '../../rules/pacts/tables';
  import { isUnwritten, nameOf, type Ref } from '../../rules/ref';
  import type { SetupProps } from '../feature';
  import { useHost } from '../host';
  import NoteField from '../parts/NoteField.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import Problems from '../parts/Problems.svelte';
  import Select from '../parts/Select.svelte';
  import Start from '../scene/Start.svelte';

  let { from }: SetupProps = $props();
  const { live, desk } = useHost();
  const isOf = (kind: Cast[0][0]) => desk.catalogue.isListed(kind, from);
  const scene = $derived(live.note(preparedNegotiation, from));
  const prepared = $derived(scene?.sheet.pact_negotiator ? scene.sheet : undefined);

  let maker = $state(
    untrack(() => prepared?.pact_negotiator ?? (isOf(pactmaker) && !isOf(spirit) ? from : '')),
  );
  let other = $state(untrack(() => prepared?.pact_spirit ?? (isOf(spirit) ? from : '')));
  let cunning = $state<number | null>(null);
  let tier = $state<number | null>(null);
  let dominion = $state<number | null>(null);

  const makerNote = $derived(live.note(pactmaker, maker));
  const spiritNote = $derived(live.note(spirit, other));
  const asksCunning = $derived(makerNote?.sheet.cunning === null);
  const asksTier = $derived(other && spiritNote?.sheet.spirit_tier == null);
  const asksDominion = $derived(other && spiritNote?.sheet.dominion_influence == null);
  const missing = $derived(
    (!makerNote && 'Choose the pactmaker’s note.') ||
      (!other && 'Choose a spirit, or type a name for a quick one.') ||
      (((asksCunning && cunning === null) || (asksTier && !tier) || (asksDominion && dominion === null)) &&
        'Fill in the missing numbers. They are saved to any note that lacks them.') ||
      undefined,
  );
  const notes = $derived(
    (
      [
        [pactmaker, maker],
        [spirit, other],
      ] as Cast
    ).filter(([, ref]) => !isUnwritten(ref)),
  );
  const tiers = [
    { label: 'Choose…', value: null },
    ...TIERS.map((name, i) => ({ label: `${i + 1}, ${name}`, value: i + 1 })),
  ];

  function chooseSpirit(ref: Ref) {
    [other, tier, dominion] = [ref, null, null];
  }
</script>

{#if prepared}<Problems note={scene} />{/if}
<NoteField
  label="Pactmaker"
  value={maker}
  query={{ placeholder: 'Who asks for the pact?', kind: pactmaker, near: from }}
  onchange={(ref) => ([maker, cunning] = [ref, null])}
/>
<Problems note={makerNote} />
{#if asksCunning}
  <NumberField label="Cunning" value={cunning} {...STAT} onchange={(value) => (cunning = value)} />
{/if}
<NoteField
  label="Spirit"
  value={other}
  query={{ placeholder: 'Choose a spirit, or name one', kind: spirit, near: from, orNew: 'Quick spirit' }}
  onchange={chooseSpirit}
/>
<Problems note={spiritNote} />
<div class="intrigue-row end">
  {#if asksTier}<Select label="Tier" options={tiers} value={tier} onchange={(value) => (tier = value)} />{/if}
  {#if asksDominion}
    <NumberField
      label="Dominion Influence"
      value={dominion}
      {...STAT}
      onchange={(value) => (dominion = value)}
    />
  {/if}
</div>
<Start
  system={negotiation}
  title={prepared ? nameOf(from) : other ? `Bargain with ${nameOf(other)}` : 'Bargain'}
  log={prepared && from}
  {notes}
  {missing}
  setup={{
    maker,
    spirit: other,
    asked: { cunning, spirit_tier: tier, dominion_influence: dominion },
    terms: {
      request: prepared?.pact_request,
      offering: prepared?.pact_offering,
      favor: prepared?.pact_favor ?? undefined,
    },
  }}
/>
