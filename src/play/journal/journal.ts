import type { JournalEntry } from './entries';
import { blaming } from '../failure';
import { FORKED, journalLine, PREAMBLE, replay, type Replay } from './journal-text';
import { createQueue } from '../queue';
import type { Vault } from '../vault';

/** A scene's append-only file. Without a `path`, the first flush makes it where `place` then says. */
export function createJournal(vault: Vault, place: () => string, lines: string[], path?: string) {
  const queue = createQueue();
  let flushed = path ? lines.length : 0;
  let writing = false;

  async function flush(): Promise<void> {
    const upTo = lines.length;
    if (path && flushed === upTo) return;
    writing = true;
    try {
      if (path && vault.exists(path)) {
        await vault.append(path, lines.slice(flushed).join('')).catch(blaming(path));
      } else {
        flushed = 0;
        path = place();
        await vault.create(path, PREAMBLE + lines.join('')).catch(blaming(path));
      }
      flushed = upTo;
    } finally {
      writing = false;
    }
  }

  /** The journal as it now reads, if another device has added to it. */
  async function reread(): Promise<Replay | undefined> {
    if (!path || !vault.exists(path)) return undefined;
    const text = await vault.read(path);
    if (flushed && text.endsWith(lines.slice(0, flushed).join(''))) return undefined;
    const found = replay(text);
    if (!(found.hold && found.replayer) && found.lines.every((line, n) => line === lines[n])) {
      // Nothing new. If sync brought an older copy, the next flush makes it whole again.
      flushed = found.lines.length;
      return undefined;
    }
    // Steps that only this device knows of are not given up for another's.
    if (lines.slice(0, flushed).some((line, n) => line !== found.lines[n]))
      return { lines, hold: found.hold ?? FORKED };
    lines = found.lines;
    flushed = lines.length;
    return found;
  }

  return {
    path: () => path,
    lines: () => lines,
    add: (entry: JournalEntry) => void lines.push(journalLine(entry, lines.length)),
    flush: () => queue(flush),
    isOnDisk: () => Boolean(path && vault.exists(path)),
    /** Forgets all but the first entries of a journal that isn't on the disk, and gives the others. */
    cutTo(count: number): JournalEntry[] {
      path = undefined;
      return lines.splice(count).map((line) => JSON.parse(line) as JournalEntry);
    },
    reread: () => (writing ? Promise.resolve(undefined) : queue(reread)),
    renamed(to: string) {
      path = to;
    },
    trash: () =>
      queue(async () => {
        if (path && vault.exists(path)) await vault.moveToTrash(path);
        path = undefined;
      }),
  };
}

export type Journal = ReturnType<typeof createJournal>;
