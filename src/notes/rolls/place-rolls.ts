// Says which roll in a note's text is which: on the screen, and after an edit.
import type { Span } from '../../dice/error';
import { findRolls, isDiceRollers, tidyCode, type FoundRoll } from './find-rolls';
import { keptDraw, keptText } from './kept-roll';

/** A rendered roll, with the plain text that touches it on its line. */
export interface SeenRoll {
  code: string;
  inBlock: boolean;
  before: string;
  after: string;
}

/** Rolls that were rendered together, and their lines if those are known. */
export interface Sighting {
  group: SeenRoll[];
  lines?: [first: number, last: number];
  /** Set when other rolls were rendered from those lines too. */
  isPart?: boolean;
}

const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');

function hasWords(text: string, { from, to }: Span, { before, after }: SeenRoll): boolean {
  const end = text.indexOf('\n', to);
  return (
    letters(text.slice(text.lastIndexOf('\n', from) + 1, from)).endsWith(letters(before)) &&
    letters(text.slice(to, end < 0 ? undefined : end)).startsWith(letters(after))
  );
}

/** Other plugins render code blocks and properties as Markdown, so a roll that is seen may come from one of those. */
const hasHiddenTwin = (text: string, seen: SeenRoll): boolean =>
  [...text.matchAll(/`(\s*(?:roll|dice)[^`]*)`/gi)].some(
    ({ 0: { length }, 1: code = '', index: from }) =>
      tidyCode(code) === seen.code &&
      !findRolls(text).some((roll) => roll.from <= from && from < roll.to) &&
      hasWords(text, { from, to: from + length }, seen),
  );

/** The rolls that a group was rendered from, if just one run of the note's rolls fits it. */
export function placeRolls(text: string, { group, lines, isPart }: Sighting): FoundRoll[] | undefined {
  if (!lines && group.every((seen) => hasHiddenTwin(text, seen))) return undefined;
  const showsDiceRollers = group.some(({ code }) => isDiceRollers(code));
  const rolls = findRolls(text).filter(
    ({ line, inBlock, code }) =>
      (showsDiceRollers || !isDiceRollers(code)) &&
      inBlock === group[0]?.inBlock &&
      (!lines || (line >= lines[0] && line <= lines[1])),
  );
  // Words are asked for only where the lines leave a doubt, since markup may change them.
  const isSure = lines && !isPart && rolls.length === group.length;
  const fits = (seen: SeenRoll, roll?: FoundRoll) =>
    roll?.code === seen.code && (isSure || hasWords(text, roll, seen));
  const [start, rival] = [...rolls.keys()].filter((at) =>
    group.every((seen, i) => fits(seen, rolls[at + i])),
  );
  return start === undefined || rival ? undefined : rolls.slice(start, start + group.length);
}

/** Where a roll starts after an edit, if the edit left it alone. */
type Move = (roll: FoundRoll) => number | null;

const lineAround = (text: string, at: number): string =>
  text
    .slice(text.lastIndexOf('\n', at) + 1)
    .split('\n', 1)[0]
    ?.trim() ?? '';

const countLines = (text: string, line: string): number =>
  text.split('\n').filter((each) => each.trim() === line).length;

/** For an edit that nobody saw being made: what both texts start with, or end with, was left alone. */
function sharedEnds(before: string, after: string): Move {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  return ({ from, to }) => {
    const moved = (start: number, end: number) => {
      if (to <= start) return from;
      return from >= before.length - end ? from + after.length - before.length : null;
    };
    // Where the shared start and end overlap, the edit may have been at either side of the overlap.
    const late = moved(head, Math.min(tail, most - head));
    const early = moved(Math.min(head, most - tail), tail);
    if (late === early) return late;
    const line = lineAround(before, from);
    if (countLines(before, line) !== countLines(after, line)) return null;
    const fitting = [late, early].filter((at) => at !== null && lineAround(after, at) === line);
    return fitting.length === 1 ? (fitting[0] ?? null) : null;
  };
}

/** Whether a roll would land on a line that was another's, as when its own was deleted amid other changes. */
function isOnOthersLine(before: string, was: Span, after: string, now: Span): boolean {
  const line = lineAround(after, now.from);
  return line !== lineAround(before, was.from) && countLines(after, line) <= countLines(before, line);
}

/** A result on show. It has no `roll` once its place in the note is unknown. */
export interface Shown {
  result: string;
  /** For a draw, whose result is Markdown: what the table's die showed. */
  totals?: number[];
  roll?: FoundRoll;
}

/** The results on show in one note, each of which follows its roll through edits. */
export function createResults() {
  let text = '';
  let wereShown = false;
  let byPlace = new Map<number, Shown>();

  /** `edit` is how an editor came to this text, which tells identical rolls apart where no comparison can. */
  function follow(now: string, edit?: { before: string; move: Move }): void {
    const before = text;
    text = now;
    if (!byPlace.size || now === before) return;
    const wasSeen = edit?.before === before;
    const move = wasSeen ? edit.move : sharedEnds(before, now);
    let scans: (readonly FoundRoll[])[] | undefined;

    function successor(roll: FoundRoll): FoundRoll | undefined {
      const [from, written] = [move(roll), before.slice(roll.from, roll.to)];
      // Its text is enough, since a backtick typed beside it unmakes a roll until its partner is typed.
      if (from !== null && now.startsWith(written, from)) return { ...roll, from, to: from + written.length };
      // Text around it was replaced. It is still the second of three, if there are still three.
      scans ??= [findRolls(before), findRolls(now)];
      const [were = [], are] = scans.map((rolls) => rolls.filter(({ code }) => code === roll.code));
      return were.length === are?.length ? are[were.findIndex((was) => was.from === roll.from)] : undefined;
    }

    const all = [...byPlace.values()];
    byPlace = new Map();
    for (const shown of all) {
      const was = shown.roll;
      const next = was && successor(was);
      shown.roll = next && (wasSeen || !isOnOthersLine(before, was, now, next)) ? next : undefined;
      if (shown.roll) byPlace.set(shown.roll.from, shown);
    }
  }

  function at(now: string, { from, code }: FoundRoll): Shown | undefined {
    follow(now);
    const shown = byPlace.get(from);
    return shown?.roll?.code === code ? shown : undefined;
  }

  return {
    follow,
    at,
    isEmpty: () => !byPlace.size,
    /** Stays true after the last result has lost its roll, since an element may still show it. */
    wereShown: () => wereShown,

    put(now: string, roll: FoundRoll, shown: Shown): void {
      follow(now);
      wereShown = true;
      byPlace.set(roll.from, Object.assign(shown, { roll }));
    },

    /** The change that keeps a result, if its roll is still there in this text. */
    keeping(now: string, shown: Shown) {
      const roll = findRolls(now).find((found) => at(now, found) === shown);
      return (
        roll && {
          from: roll.from,
          to: roll.to,
          insert: shown.totals
            ? keptDraw(shown.result, lineAround(now, roll.from))
            : keptText(now.slice(roll.from, roll.to), shown.result),
        }
      );
    },
  };
}

export type Results = ReturnType<typeof createResults>;
