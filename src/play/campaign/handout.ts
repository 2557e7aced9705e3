// A player's page. It is built up from what each game says is theirs, never filtered down from the GM's text.
import { describeChange } from '../../engine/changes';
import { clockNote } from '../../engine/clocks';
import { phrase, plainText, type Part } from '../../engine/log';
import type { Fact, ListEntry } from '../../engine/note-schema';
import { nameForPlayers, nameOf, type Aliases } from '../../engine/ref';
import { refuse } from '../../engine/system';
import { escapeText } from '../../notes/markdown/escape';
import { notesNear } from '../index/listed';
import { aliasesAmong, mentionsOf, wordsForPlayers } from '../players/names';
import type { CampaignRecord } from '../record/record';
import { netChanges, withGaps } from '../record/timeline';
import type { NoteChange } from '../save/facts';
import type { NoteLookup } from '../services';
import { SHEET, type HandoutPart, type OwnNote } from './own-notes';
import { isPlayer, playerNote } from './players';

export interface Handout {
  title: string;
  sections: { heading: string; lines: string[] }[];
  /** For the GM alone: people whom the notes name in two ways, so that the page may have the wrong name. */
  doubts: string[];
}

type Sources = NoteLookup & { record: Pick<CampaignRecord, 'sessions' | 'inSession'> };

/** Those who get a handout in the campaign of the note at `near`. */
export function playersNear(lookup: NoteLookup, games: HandoutPart[], near: string): string[] {
  const marked = notesNear(lookup, playerNote, near).flatMap(({ path, sheet }) => (sheet.player ? path : []));
  return [...new Set([...marked, ...games.flatMap(({ others }) => others?.(lookup, near) ?? [])])];
}

const mentionsOn = (lookup: NoteLookup, { schema, path }: OwnNote) => mentionsOf(lookup, schema, path);

/**
 * The names that the party knows people by. The player's own come first; what one calls another hides nothing.
 * An alias in the words of someone else's secret is part of that secret.
 */
function aliasesOf(lookup: NoteLookup, games: HandoutPart[], pc: string, players: string[]): Aliases {
  const mentions = [pc, ...players].flatMap((player) =>
    games
      .flatMap((game) => game.notes(lookup, player))
      .flatMap((note) => mentionsOn(lookup, note).filter(({ isInWords }) => player === pc || !isInWords)),
  );
  return aliasesAmong(mentions.filter(({ ref, alias }) => alias && !isPlayer(lookup, ref)));
}

/** A bare link to someone in disguise may mean that the player knows them openly, or that its alias was left out. */
function doubtsOf(lookup: NoteLookup, notes: OwnNote[], party: Aliases, masks: Aliases): string[] {
  const bare = notes
    .flatMap((note) => mentionsOn(lookup, note).filter(({ property }) => property in note.open))
    .flatMap(({ ref, alias }) => (alias || isPlayer(lookup, ref) ? [] : ref));
  return [...new Set(bare)].flatMap((ref) => {
    const [name, mask] = [nameOf(ref), party[ref] ?? masks[ref]];
    if (!mask) return [];
    const shown = nameForPlayers(party, ref);
    return `${name} also goes by “${mask}”. A link without an alias is shown here as “${shown}”. To settle it, give the link the alias that this player uses.`;
  });
}

/** A change with only the fields that the player may see, if they may see any of it. */
function seen({ schema, open }: OwnNote, change: NoteChange): NoteChange | [] {
  const [shape, fields] = [schema.properties[change.property], open[change.property]];
  if (!fields) return [];
  if (fields === true || shape?.type !== 'entries') return change;
  const blanks = Object.entries(shape.fields).flatMap(([name, { blank }]) =>
    fields.includes(name) ? [] : [[name, blank] as const],
  );
  const masked = (entry?: Fact) => entry && { ...(entry as ListEntry), ...Object.fromEntries(blanks) };
  return { ...change, before: masked(change.before), after: masked(change.after) };
}

/** Puts what one note says in the players' words. An entry's own alias comes before the party's. */
function voiceOf(lookup: NoteLookup, note: OwnNote, party: Aliases) {
  const mentions = mentionsOn(lookup, note);
  return {
    /** Someone who has gone from the note took their alias with them. */
    knows: (parts: Part[]) =>
      parts.every(
        (part) => typeof part === 'string' || mentions.some(({ ref }) => 'who' in part && ref === part.who),
      ),

    say(this: void, parts: Part[], { property, key }: Partial<NoteChange> = {}): string {
      const own = mentions.filter((mention) => mention.property === property && mention.key === key);
      const aliases = { ...party, ...aliasesAmong(own.filter(({ ref }) => !isPlayer(lookup, ref))) };
      const unlinked = parts.map((part) =>
        typeof part === 'string' ? wordsForPlayers(lookup, part, note.path, aliases) : part,
      );
      return plainText(unlinked, (ref) => nameForPlayers(aliases, ref));
    },
  };
}

/** The current session, or the one before if the current one has nothing for this player yet. */
async function lastSession(sources: Sources, pc: string, notes: OwnNote[], party: Aliases) {
  for (const { path, number } of sources.record.sessions(pc).slice(-2).reverse()) {
    const { changes } = await sources.record.inSession(path);
    const lines = notes.flatMap((note) => {
      const { knows, say } = voiceOf(sources, note, party);
      const recorded = changes.filter(({ kind, ref }) => kind === note.schema.id && ref === note.path);
      // A secret that was given by mistake, and then deleted from the note, still has its line.
      const corrected = withGaps([note.schema], sources.noteIndex, recorded, []);
      const own = corrected.flatMap((change) => seen(note, change));
      return netChanges([note.schema], own).flatMap((change) => {
        const parts = describeChange(note.schema, change);
        return knows(parts) ? say(note.title ? phrase`${note.title}: ${parts}` : parts, change) : [];
      });
    });
    if (lines.length) return lines.map((text) => ({ heading: `Session ${number}`, text }));
  }
  return [];
}

/** Sorted by their own words, since the order of the GM's notes is no business of the players'. */
const clockLines = (lookup: NoteLookup, pc: string, party: Aliases): string[] =>
  notesNear(lookup, clockNote, pc)
    .flatMap(({ path, sheet }) =>
      Object.values(sheet.progress_clocks).flatMap(({ name, filled, segments, visible }) =>
        visible ? `${wordsForPlayers(lookup, name, path, party)}: ${filled} of ${segments}` : [],
      ),
    )
    .sort();

/** A value that can't be read would be missing from the page without a word. */
function checkReadable({ noteIndex }: NoteLookup, { schema, path }: Pick<OwnNote, 'schema' | 'path'>): void {
  const note = noteIndex.note(schema, path);
  const trouble = note?.broken ?? note?.problems[0]?.message;
  if (trouble) refuse(`${path}: ${trouble}`);
}

export async function makeHandout(sources: Sources, games: HandoutPart[], pc: string): Promise<Handout> {
  await sources.noteIndex.readText(pc);
  checkReadable(sources, { schema: playerNote, path: pc });
  const players = playersNear(sources, games, pc);
  if (!players.includes(pc)) refuse(`${nameOf(pc)} isn’t a player’s character. Add "player: true" to ${pc}.`);
  const notes = games.flatMap((game) => game.notes(sources, pc));
  for (const note of notes) checkReadable(sources, note);
  const party = aliasesOf(sources, games, pc, players);

  const lines = [
    ...notes.flatMap((note) => {
      const { say } = voiceOf(sources, note, party);
      return note.lines.map((line) => ({ heading: line.heading, text: say(line.parts, line) }));
    }),
    ...clockLines(sources, pc, party).map((text) => ({ heading: 'Clocks', text })),
    ...(await lastSession(sources, pc, notes, party)),
  ];
  const sections = [...new Set([SHEET, ...lines.map(({ heading }) => heading)])].map((heading) => ({
    heading,
    lines: lines.flatMap((line) => (line.heading === heading ? line.text : [])),
  }));
  const masks = Object.fromEntries(games.flatMap((game) => Object.entries(game.masks?.(sources, pc) ?? {})));
  return {
    title: nameOf(pc),
    sections: sections.filter((section) => section.lines.length),
    doubts: doubtsOf(sources, notes, party, masks),
  };
}

export const handoutAsMarkdown = ({ title, sections }: Handout): string =>
  [
    `# ${escapeText(title)}\n`,
    ...sections.map(
      ({ heading, lines }) => `## ${heading}\n\n${lines.map((line) => `- ${escapeText(line)}\n`).join('')}`,
    ),
  ].join('\n');
