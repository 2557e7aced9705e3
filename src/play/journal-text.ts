import { messageOf } from './failure';
import { openStory, tell, type Entry, type Opening, type Story } from './story';

const FORMAT = 1;

// The fence stays open so that entries can be appended, and it keeps Obsidian from rewriting them.
export const PREAMBLE =
  'Intrigue keeps a running scene in this note, and moves it to the trash when the scene is closed. Please don’t edit it.\n\n```json';

type Numbered = (Entry | (Opening & { format?: number })) & { n: number };

/** Each line brings its own line break, so a torn one can't spoil the next. `<` would wake Templater. */
export function journalLine(entry: Entry | Opening, n: number): string {
  const line = JSON.stringify({ n, ...(entry.type === 'open' && { format: FORMAT }), ...entry });
  return `\n${line.replaceAll('<', '\\u003c')}`;
}

/** Why a journal can be read but not continued. */
export interface Hold {
  reason: string;
  canCopy: boolean;
}

export const FORKED: Hold = {
  reason: 'This scene was continued in two places, probably on two synced devices.',
  canCopy: true,
};

/** A sync tool settles a clash by keeping both files. */
export const TWINNED: Hold = {
  reason:
    'This scene has two journals, probably from two synced devices. Abandon the other one to go on here.',
  canCopy: true,
};

const NEWER: Hold = {
  reason: 'A newer version of Intrigue saved this scene. Update the plugin to go on with it.',
  canCopy: false,
};

function parseLine(line: string): Numbered[] {
  try {
    const entry = JSON.parse(line) as Numbered;
    return Number.isInteger(entry.n) ? [entry] : [];
  } catch {
    // Prose, or a line torn by a crash. A missing step shows as a gap in the numbers.
    return [];
  }
}

export interface Replay {
  /** Missing when not even the first line can be read. */
  story?: Story;
  lines: string[];
  hold?: Hold;
}

/** Replays the journal as far as its entries follow one another. */
export function replay(text: string): Replay {
  const entries = text.split('\n').flatMap(parseLine);
  // A journal whose first line was spoilt is sent again whole, after what is left of it.
  const [opening, ...rest] = entries.slice(entries.findIndex(({ type }) => type === 'open'));
  if (opening?.type !== 'open') return { lines: [] };
  const found: Replay = { lines: [journalLine(opening, 0)] };
  try {
    const story = (found.story = openStory(opening));
    for (const { n, ...entry } of rest) {
      const line = journalLine(entry, n);
      // A write that failed after reaching the disk is sent again.
      if (found.lines[n] === line) continue;
      if (n > found.lines.length) throw new Error('A step is missing.');
      if (n < found.lines.length || entry.type === 'open') {
        found.hold = FORKED;
        break;
      }
      tell(story, entry);
      found.lines.push(line);
    }
  } catch (error) {
    found.hold = { reason: `This scene’s journal is damaged. ${messageOf(error)}`, canCopy: true };
  }
  return opening.format === FORMAT ? found : { ...found, hold: NEWER };
}

/** The same journal under a new id, so that its callouts never clash with the original's. */
export const copied = ([first = '', ...rest]: string[], id: string): string =>
  [journalLine({ ...(JSON.parse(first) as Opening), id }, 0), ...rest].join('');
