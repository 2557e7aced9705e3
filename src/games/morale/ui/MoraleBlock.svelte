<script lang="ts">
  import { recorder, type Line } from '../../../engine/log';
  import { system, type Command } from '../rules/system';
  import { combatant, preparedConflict } from '../rules/notes';
  import type { Conflict, Member } from '../rules/state';
  import { blankSheet, link, list } from '../../../engine/note-schema';
  import { blockOptions } from '../../../ui/block-options';
  import type { BlockProps } from '../../../ui/feature';
  import { useHost } from '../../../ui/host';
  import { hasProblems } from '../../../ui/notes';
  import LeftAlone from '../../../ui/parts/LeftAlone.svelte';
  import Mistakes from '../../../ui/parts/notes/Mistakes.svelte';
  import NoteLink from '../../../ui/parts/notes/NoteLink.svelte';
  import Problems from '../../../ui/parts/notes/Problems.svelte';
  import Run from '../../../ui/parts/Run.svelte';
  import { formulasIn } from './formulas';
  import Panel from './Panel.svelte';
  import Track from './Track.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const { live } = host;
  const read = $derived(blockOptions(host, { of: list(link()) }, { source, path }));
  const { morale_party, morale_foes } = $derived(
    live.note(preparedConflict, path)?.sheet ?? blankSheet(preparedConflict),
  );
  const cast = $derived([...morale_party, ...morale_foes]);
  const named = $derived([read.options.of, cast, [path]].find((refs) => refs.length));
  const notes = $derived([...new Set(named)].map((ref) => ({ ref, note: live.note(combatant, ref) })));
  const sheets = $derived(
    notes.flatMap(({ ref, note }) => (note && !hasProblems(note) ? [[ref, note.sheet] as const] : [])),
  );

  /** Encouragement and a passed Discipline roll aren't lasting facts, so they live only as long as the block. */
  let passing = $state.raw<Member[]>([]);
  let lines = $state.raw<Line[]>([]);

  const conflictOf = (entries: typeof sheets): Conflict => ({
    notes: { combatant: Object.fromEntries(entries) },
    members: entries.map(([ref]) => ({
      ...passing.find((member) => member.ref === ref),
      ref,
      side: Number(morale_foes.includes(ref)),
    })),
    formulas: formulasIn(live.settings()),
    round: 1,
  });
  const scene = $derived(conflictOf(sheets));

  async function send(command: Command) {
    const heard = recorder();
    let { members } = scene;
    const saved = await host.edit({
      title: 'Morale',
      notes: sheets.map(([ref]) => [combatant, ref]),
      // Clicks on boxes would bury the note in callouts, and a canvas can't take one.
      log: command.type === 'roll' && host.notes.exists(path) ? path : undefined,
      change(sheet, log) {
        const state = conflictOf(sheets.map(([ref]) => [ref, sheet(combatant, ref)]));
        system.apply(state, command, heard);
        for (const { parts, detail } of heard.lines) log[detail ? 'detail' : 'say']`${parts}`;
        ({ members } = state);
      },
    });
    if (saved) [passing, lines] = [members, heard.lines];
  }
</script>

<div class="intrigue-stack">
  <Mistakes {read} {path} />
  {#if cast.length}<Run game="morale" from={path} />{/if}
  {#each notes as { ref, note } (ref)}
    {#if note}<Problems {note} /><LeftAlone {note} />{:else}<small>
        <NoteLink to={ref} /> has no note to keep a track in.
      </small>{/if}
  {/each}
  {#if live.isReady() && sheets.length}
    <div class="intrigue-grid" style:--column="17rem">
      {#each scene.members as member (member.ref)}<Track {scene} {send} {member} />{/each}
    </div>
    <details>
      <summary>Attack or recover</summary>
      <Panel {scene} {send} {lines} />
    </details>
  {/if}
</div>
