<script lang="ts">
  import { dispute, party } from '../../rules/arbitration/sheets';
  import { arbitrationSystem } from '../../rules/arbitration/system';
  import { isUnwritten, nameOf } from '../../rules/ref';
  import type { SetupProps } from '../feature';
  import { useHost } from '../host';
  import NoteField from '../parts/NoteField.svelte';
  import Start from '../scene/Start.svelte';
  import Facts from './Facts.svelte';
  import { createArbitration } from './new-notes';

  let { from }: SetupProps = $props();
  const host = useHost();
  const { isListed } = host.desk.catalogue;
  let path = $derived(isListed(dispute, from) ? from : '');
  const note = $derived(host.live.note(dispute, path));
  const parties = $derived(host.live.all(party, path || from).map(({ path }) => path));
  let ref = $derived(
    isListed(party, from)
      ? from
      : (note?.sheet.arbitration_party ?? (parties.length === 1 ? parties.join() : '')),
  );
  const missing = $derived.by(() => {
    if (note?.problems.length) return 'Mend the arbitration’s note first.';
    return note && ref && !isUnwritten(ref)
      ? ''
      : 'Choose an arbitration and a party. “Create a party” makes one.';
  });
</script>

<NoteField
  label="Arbitration"
  value={path}
  query={{ placeholder: 'Choose a prepared arbitration', kind: dispute, near: from }}
  onchange={(chosen) => (path = chosen)}
/>
{#if note}
  <Facts {note} />
{:else}
  <button onclick={() => host.attempt(() => createArbitration(host, from))}>Prepare a new one</button>
{/if}
<NoteField
  label="Party"
  value={ref}
  query={{ placeholder: 'Choose a party', kind: party, near: from }}
  onchange={(chosen) => (ref = chosen)}
/>
<Start
  system={arbitrationSystem}
  title={nameOf(path) || 'Arbitration'}
  log={path}
  notes={[
    [dispute, path],
    [party, ref],
  ]}
  setup={{ party: ref, dispute: path }}
  {missing}
/>
