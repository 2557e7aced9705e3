<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RATING, statOf } from '../rules/notes';
  import { sheetOf, type Member } from '../rules/state';
  import { CONDITIONS } from '../rules/tables';
  import { filled, sourcesOfRow, skillPenalties, sourcesOf } from '../rules/track';
  import { signed, total } from '../../../engine/total';
  import { useHost } from '../../../ui/host';
  import { labelledAs } from '../../../ui/labelled';
  import NumberField from '../../../ui/parts/fields/NumberField.svelte';
  import Person from '../../../ui/parts/notes/Person.svelte';
  import Pips from '../../../ui/parts/fields/Pips.svelte';
  import type { RosterProps } from './roster';

  let { scene, send, member, children }: RosterProps & { member: Member; children?: Snippet } = $props();
  const { live } = useHost();
  const who = $derived(member.ref);
  const sheet = $derived(sheetOf(scene, who));
  const penalty = $derived(total(skillPenalties(sheet)).value);
  const chips = $derived(
    [
      penalty && `Skills ${signed(penalty)}`,
      member.aid && `Next recovery ${signed(member.aid)}`,
      sheet.morale_demoralized && `Half speed, ${member.steady ? 'one simple action' : 'Discipline to act'}`,
    ].filter(Boolean),
  );
  const heldBy = (source: string) =>
    CONDITIONS.flatMap((condition) =>
      sourcesOfRow(sheet, condition).includes(source) ? condition.name : [],
    ).join(', ');
</script>

<div class="intrigue-card intrigue-stack tight" role="group" {@attach labelledAs(live.name(who))}>
  <Person of={who}>
    <NumberField
      label="Discipline"
      value={statOf(sheet, 'discipline')}
      {...RATING}
      onchange={(value) => value !== null && send({ type: 'discipline', who, value })}
    />
    {@render children?.()}
  </Person>
  <div class="track">
    {#each CONDITIONS as condition, level (level)}
      <div>
        <small>{condition.name}</small>
        <Pips
          boxes
          label={condition.name}
          value={filled(sheet, condition)}
          max={condition.cap}
          onset={(count) => send({ type: 'set', who, level, count })}
        />
      </div>
    {/each}
  </div>
  <div class="intrigue-row tight">
    {#each chips as chip (chip)}<span class="intrigue-chip">{chip}</span>{/each}
    {#each sourcesOf(sheet) as source (source)}
      <button class="intrigue-chip accent" onclick={() => send({ type: 'release', who, source })}>
        {source} holds {heldBy(source)} · <b>Get away</b>
      </button>
    {/each}
    {#if sheet.morale_unconscious}
      <button class="intrigue-chip bad" onclick={() => send({ type: 'wake', who })}>
        Unconscious · <b>Wake</b>
      </button>
    {/if}
  </div>
</div>

<style>
  .intrigue-card {
    padding: var(--size-4-2);
    content-visibility: auto;
    contain-intrinsic-size: auto 6em;
  }
  .track {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--size-4-1);
  }
  .track small {
    display: block;
    font-size: calc(var(--font-ui-smaller) * 0.9);
  }
  /* A full row spills into the next. */
  .track > :not(:last-child)::after {
    content: '';
    display: inline-block;
    width: 5px;
    height: 8px;
    background: var(--text-faint);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    vertical-align: middle;
  }
</style>
