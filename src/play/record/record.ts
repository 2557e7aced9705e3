// The campaign's record, read back from its lines when it is asked for. Nothing is read before that.
import type { NoteSchema } from '../../engine/note-schema';
import { isUnwritten, type Ref } from '../../engine/ref';
import { plainWords, readRecordLines } from '../../notes/markdown/record-lines';
import type { LinkResolver } from '../index/link-resolver';
import { fits, nameKey } from '../index/renames';
import type { Queue } from '../queue';
import type { NoteChange } from '../save/facts';
import type { IndexReader } from '../services';
import { createSignal } from '../signal';
import type { Vault } from '../vault';
import type { Entered } from './due-lines';
import { readRecorded, sessionOf, type PlainLine, type Recorded, type RecordSources } from './read-record';
import { playedScene, sessionNote, sessionsNear, type Session } from './sessions';
import { changesAt, withGaps } from './timeline';

export interface SessionRecord {
  /** The notes of its scenes, in the order of play. */
  scenes: string[];
  /** Oldest first. */
  changes: Recorded[];
}

interface Sources {
  vault: Vault;
  kinds: NoteSchema[];
  noteIndex: IndexReader;
  resolver: LinkResolver;
  queue: Queue;
  isIgnored: (path: string) => boolean;
  /** The changes of the saves that broke off. */
  promised: () => NoteChange[];
}

type Found = { source: string; line: PlainLine };

export function createRecord({ vault, kinds, noteIndex, resolver, queue, isIgnored, promised }: Sources) {
  const known = new Map<string, Promise<PlainLine[]>>();
  /** Notes that were written since Obsidian last indexed their links. */
  const unindexed = new Set<string>();
  const signal = createSignal();

  function linesIn(path: string): Promise<PlainLine[]> {
    const lines =
      known.get(path) ??
      vault
        .read(path)
        .then((text) => readRecordLines(text).map((l) => ({ ...l, ...plainWords(l.markdown) })));
    known.set(path, lines);
    return lines.catch((error: unknown) => {
      known.delete(path);
      if (vault.exists(path)) throw error;
      return [];
    });
  }

  /** Each link is worked out once for a query. One that Obsidian didn't update still follows its note. */
  function sourcesNow(): RecordSources {
    const resolved = new Map<string, Ref>();
    function follow(linkpath: string, source: string): Ref {
      const ref = resolver.resolve(linkpath, source);
      if (!isUnwritten(ref)) return ref;
      const isMeant = ([from, to]: string[]) =>
        fits(from ?? '', linkpath) &&
        (linkpath.includes('/') || [resolver.campaignOf(source), ''].includes(resolver.campaignOf(to ?? '')));
      return resolver.renames().findLast(isMeant)?.[1] ?? ref;
    }
    function resolve(linkpath: string, source: string): Ref {
      const key = `${source}\n${linkpath}`;
      if (!resolved.has(key)) resolved.set(key, follow(linkpath, source));
      return resolved.get(key) ?? '';
    }
    return { kinds, noteIndex, resolve, meanings: new Map() };
  }

  /** A save that is under way has written a change before its line, so this waits for it. */
  async function standing(linked: Ref[], notes: string[]): Promise<Found[]> {
    await queue(() => Promise.resolve());
    return standingNow(linked, notes);
  }

  /** The lines that still stand, oldest first, in these notes and in the logs that link to `linked`. */
  async function standingNow(linked: Ref[], notes: string[]): Promise<Found[]> {
    const wanted = new Set(linked);
    const former = resolver.renames().flatMap(([from, to]) => (wanted.has(to) ? from : []));
    const names = new Set([...linked, ...former].map(nameKey));
    const paths = [...new Set([...notes, ...vault.logsLinking(names), ...unindexed])];
    const read = paths
      .filter((path) => vault.exists(path) && !isIgnored(path))
      .map(async (source) => (await linesIn(source)).map((line) => ({ source, line })));
    const all = (await Promise.all(read)).flat();
    // By id, since a line or a whole note may have been copied.
    const byId = new Map(all.toReversed().map((found) => [found.line.id, found]));
    for (const { line } of all) if (line.isUndone) byId.delete(line.id);
    return [...byId.values()].sort((a, b) => a.line.at - b.line.at || a.line.index - b.line.index);
  }

  const changesIn = (sources: RecordSources, found: Found[]): Recorded[] =>
    found.flatMap(({ source, line }) => readRecorded(sources, source, line) ?? []);

  async function linesOfSessions(sessions: string[]) {
    const found = await standing(sessions, sessions);
    const [sources, wanted] = [sourcesNow(), new Set(sessions)];
    const isWanted = ({ source, line }: Found) => wanted.has(sessionOf(sources, source, line)?.path ?? '');
    return changesIn(sources, found.filter(isWanted));
  }

  const sessions = (near: string): Session[] => sessionsNear(noteIndex, near);

  async function changesOf(ref: Ref): Promise<Recorded[]> {
    const found = await standing([ref], []);
    const sources = sourcesNow();
    const names = ({ source, line }: Found) =>
      line.linkpaths.some((linkpath) => sources.resolve(linkpath, source) === ref);
    return changesIn(sources, found.filter(names)).filter((change) =>
      [change.ref, change.with].includes(ref),
    );
  }

  return {
    /** Those of the campaign of the note at `near`, oldest first. */
    sessions,
    current: (near: string): Session | undefined => sessions(near).at(-1),

    /** The changes of a note, and those of others' ties to it, oldest first. */
    changesOf,

    /** The changes of these notes alone, oldest first. */
    async changesIn(refs: Ref[]): Promise<Recorded[]> {
      const [found, wanted] = [await standing([...new Set(refs)], []), new Set(refs)];
      const sources = sourcesNow();
      // A line starts with its note's link, which is quicker to check than the rest is to read.
      const isWanted = ({ source, line }: Found) =>
        wanted.has(sources.resolve(line.linkpaths[0] ?? '', source));
      return changesIn(sources, found.filter(isWanted));
    },

    /** The same, with what was changed by hand in the gaps between the lines. */
    timeline: async (ref: Ref): Promise<Recorded[]> =>
      withGaps(kinds, noteIndex, await changesOf(ref), promised()),

    /** The ids of those lines that another line about the same fact follows. For use inside the write queue. */
    async overtaken(lines: Entered[]): Promise<string[]> {
      const ids = lines.map(({ id }) => id);
      const found = await standingNow(
        lines.map(({ ref }) => ref),
        [],
      );
      const first = found.findIndex(({ line }) => ids.includes(line.id));
      const changes = first < 0 ? [] : changesIn(sourcesNow(), found.slice(first));
      return lines.flatMap((line) => {
        const run = changesAt(kinds, changes, line.ref, line).map(({ id = '' }) => id);
        const at = run.indexOf(line.id);
        return at >= 0 && run.slice(at).some((id) => !ids.includes(id)) ? line.id : [];
      });
    },

    async inSession(path: string): Promise<SessionRecord> {
      const changes = await linesOfSessions([path]);
      const ended = noteIndex.all(playedScene).filter(({ sheet }) => sheet.scene_session === path);
      const logs = changes.flatMap(({ source, round }) => (round === undefined ? [] : source));
      return { scenes: [...new Set([...logs, ...ended.map((scene) => scene.path)])], changes };
    },

    /** The changes of all the sessions of the campaign of the note at `near`, oldest first. */
    inCampaign: (near: string): Promise<Recorded[]> =>
      linesOfSessions(sessions(near).map(({ path }) => path)),

    /** Hears of anything that may change an answer. */
    onChange: signal.listen,
    kinds,

    moved(from: string, to: string): void {
      // Obsidian says nothing when it has caught up with a rename.
      if ([known.delete(from), unindexed.delete(from)].includes(true)) unindexed.add(to);
      known.delete(to);
      signal.notify();
    },

    /** A note was written, made or deleted, or else Obsidian has caught up with it. */
    touched(path: string, isIndexed: boolean): void {
      if (isIgnored(path)) return;
      known.delete(path);
      if (isIndexed) unindexed.delete(path);
      else unindexed.add(path);
      signal.notify();
    },
  };
}

export type CampaignRecord = ReturnType<typeof createRecord>;

export const RECORD_KINDS = [sessionNote, playedScene];
