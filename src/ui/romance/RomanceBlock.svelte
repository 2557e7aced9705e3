<script lang="ts">
  import { link, list } from '../../rules/properties';
  import { isUnwritten, nameOf } from '../../rules/ref';
  import { keepUp, type Upkeep } from '../../rules/romance/romance';
  import { courtship, isEnded, lover, romance } from '../../rules/romance/sheets';
  import { blockOptions } from '../block-options';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import { notesFor } from '../notes';
  import Mistakes from '../parts/Mistakes.svelte';
  import Problems from '../parts/Problems.svelte';
  import Run from '../parts/Run.svelte';
  import { romancesOf } from './romances-of';
  import Sheet from './Sheet.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { of: list(link()) }, { source, path }));
  const subjects = $derived(
    read.options.of.length
      ? read.options.of
      : [path, ...(host.live.note(courtship, path)?.sheet.romance_cast ?? [])],
  );
  const notes = $derived([
    ...new Set([
      ...host.live.all(romance).filter((note) => subjects.includes(note.path)),
      ...romancesOf(host, subjects),
    ]),
  ]);
  const only = $derived(notes.find((note) => note.path === subjects[0]));

  function act(ref: string, upkeep: Upkeep) {
    const people =
      upkeep.type === 'shareFocus' ? [upkeep.from, upkeep.to].filter((one) => !isUnwritten(one)) : [];
    void host.edit({
      title: nameOf(ref),
      notes: [[romance, ref], ...notesFor(lover, people)],
      log: ref,
      change(sheet, log) {
        const lovers = Object.fromEntries(people.map((one) => [one, sheet(lover, one)]));
        keepUp({ lover: lovers, romance: { [ref]: sheet(romance, ref) } }, ref, upkeep, log);
      },
    });
  }
</script>

<div class="intrigue-stack">
  <Mistakes {read} {path} />
  {#each notes as note (note.path)}
    <Problems {note} />
    {#if !note.broken}<Sheet
        ref={note.path}
        sheet={note.sheet}
        act={(upkeep) => act(note.path, upkeep)}
      />{/if}
  {:else}
    {#if host.live.isReady()}<p class="intrigue-muted">
        No romance yet. A successful meeting can start one.
      </p>{/if}
  {/each}
  {#if !(only && isEnded(only.sheet))}<Run
      game="romance"
      from={subjects[0] ?? path}
      label="Call a meeting"
    />{/if}
</div>
