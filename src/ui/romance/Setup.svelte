<script lang="ts">
  import type { Cast } from '../../play/scenes';
  import { nameOf } from '../../rules/ref';
  import { courtship, isEnded, lover, romance } from '../../rules/romance/sheets';
  import { meetings } from '../../rules/romance/system';
  import type { SetupProps } from '../feature';
  import { useHost } from '../host';
  import { notesFor } from '../notes';
  import NoteList from '../parts/NoteList.svelte';
  import Problems from '../parts/Problems.svelte';
  import Start from '../scene/Start.svelte';
  import { romancesOf } from './romances-of';

  let { from }: SetupProps = $props();
  const host = useHost();
  const prepared = $derived(host.live.note(courtship, from));
  const given = $derived([
    ...(prepared?.sheet.romance_cast ?? []),
    ...(host.live.note(romance, from)?.sheet.romance_between ?? []),
  ]);
  let people = $derived([
    ...new Set(given.length || !host.desk.catalogue.isListed(lover, from) ? given : [from]),
  ]);
  const notes: Cast = $derived([
    ...notesFor(lover, people),
    ...romancesOf(host, people).flatMap(({ path, sheet }): Cast => (isEnded(sheet) ? [] : [[romance, path]])),
  ]);
</script>

<Problems note={prepared} />
<NoteList
  label="Add someone"
  refs={people}
  query={{ placeholder: 'Who may meet?', kind: lover, near: from, orNew: 'Without a note' }}
  onchange={(refs) => (people = [...new Set(refs)])}
/>
<Start
  system={meetings}
  title={given.length ? nameOf(from) : `Meetings of ${people.map(nameOf).join(' and ') || 'a romance'}`}
  log={given.length ? from : undefined}
  {notes}
  setup={{ people, dice: host.live.settings().flirtDice }}
  missing={people.length < 2 ? 'Add at least two people.' : undefined}
/>
