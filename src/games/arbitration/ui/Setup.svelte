<script lang="ts">
  import { dispute, party } from '../rules/notes';
  import { system } from '../rules/system';
  import { isUnwritten, nameOf, pathOrText, type Ref } from '../../../engine/ref';
  import type { SetupProps } from '../../../ui/feature';
  import { useHost } from '../../../ui/host';
  import NoteField from '../../../ui/parts/fields/NoteField.svelte';
  import Start from '../../../ui/scene/Start.svelte';
  import Facts from './Facts.svelte';
  import { createArbitration, createParty } from './new-notes';

  let { from }: SetupProps = $props();
  const host = useHost();
  const { isListed } = host.noteIndex;
  let path = $derived(isListed(dispute, from) ? from : '');
  const note = $derived(host.live.note(dispute, path));
  const parties = $derived(host.live.all(party, path || from).map(({ path }) => path));
  const likelyParty = $derived(
    isListed(party, from)
      ? from
      : (note?.sheet.arbitration_party ?? (parties.length === 1 ? parties.join() : '')),
  );
  let ref = $derived(likelyParty);
  const missing = $derived.by(() => {
    if (note?.problems.length) return 'Mend the arbitration’s note first.';
    return note && ref && !isUnwritten(ref) ? '' : 'Choose an arbitration and a party, or name new ones.';
  });

  /** A name that no note has yet gets its note. */
  const taking = (create: typeof createParty, take: (path: string) => void) => (chosen: Ref) =>
    host.attempt(async () =>
      take(isUnwritten(chosen) ? await create(host, from, pathOrText(chosen)) : chosen),
    );
</script>

<NoteField
  label="Arbitration"
  value={path}
  query={{ placeholder: 'Choose an arbitration, or name one', kind: dispute, near: from, orNew: 'New note' }}
  onchange={taking(createArbitration, (chosen) => (path = chosen))}
/>
{#if note}<Facts {note} />{/if}
<NoteField
  label="Party"
  value={ref}
  query={{ placeholder: 'Choose a party, or name one', kind: party, near: from, orNew: 'New note' }}
  onchange={taking(createParty, (chosen) => (ref = chosen))}
/>
<Start
  {system}
  title={nameOf(path) || 'Arbitration'}
  log={path}
  notes={[
    [dispute, path],
    [party, ref],
  ]}
  setup={{ party: ref, dispute: path }}
  {missing}
/>
