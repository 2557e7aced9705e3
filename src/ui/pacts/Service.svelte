<script lang="ts">
  import { covers, passTime, setLeft, standing, useAct } from '../../rules/pacts/keeping';
  import type { Pact } from '../../rules/pacts/notes';
  import { inWords } from '../../rules/properties';
  import { useHost } from '../host';
  import Check from '../parts/Check.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import Pips from '../parts/Pips.svelte';
  import TextField from '../parts/TextField.svelte';
  import { editPact } from './edits';

  /** What the spirit still owes, and the way to spend it. */
  let { path, sheet }: { path: string; sheet: Pact } = $props();
  const host = useHost();
  const { measure, granted, left, served } = $derived(standing(sheet));
  let reason = $state('');
  let ongoing = $state(false);
  let time = $state<number | null>(1);
  let busy = $state(false);

  const correct = (value: number | null) =>
    value !== null && editPact(host, path, 'Service corrected', (now, log) => setLeft(now, value, log));

  async function spend(event: SubmitEvent) {
    event.preventDefault();
    // A double click must not spend two acts.
    if (busy) return;
    busy = true;
    const saved = await (measure === 'acts'
      ? editPact(host, path, 'An act', (now, log) => useAct(now, reason, ongoing, log))
      : editPact(host, path, 'Time passes', (now, log) => passTime(now, time ?? 0, log)));
    if (saved) reason = '';
    busy = false;
  }
</script>

{#if measure === 'acts'}
  <Pips label="Acts left" value={left} max={granted} onset={correct} />
{:else if measure !== 'until paid'}
  <NumberField
    label="{inWords(measure)} left, of {granted}"
    value={left}
    min={0}
    max={999}
    onchange={correct}
  />
{/if}
{#if !served && measure !== 'until paid'}
  <form class="intrigue-row end" onsubmit={spend}>
    {#if measure === 'acts'}
      <TextField label={ongoing ? 'In which scene' : 'What for'} bind:value={reason} />
      <button class="mod-cta">{ongoing && covers(sheet, reason) ? 'Use at no cost' : 'Use an act'}</button>
    {:else}
      <NumberField label="Advance by" value={time} min={1} max={999} onchange={(value) => (time = value)} />
      <button class="mod-cta">Advance {measure}</button>
    {/if}
  </form>
  {#if measure === 'acts'}
    <Check checked={ongoing} onchange={(checked) => (ongoing = checked)}>
      Ongoing effect: one act for each scene in which it matters
      {#if sheet.pact_scene}<small>(last charged: {sheet.pact_scene})</small>{/if}
    </Check>
  {/if}
{/if}
