import type { Ref } from './ref';

/** A piece of a log line. A string is always plain text, never markup. */
export type Part = string | { who: Ref } | { faces: number[]; hitsOn?: number } | { gm: Part[] };

export interface Line {
  parts: Part[];
  /** A consequence, set under the line before it. */
  detail?: true;
  /** It tells a whole turn, so its details are folded under it. */
  folds?: true;
}

/** A line with the details that are set under it. */
export interface Entry {
  line: Line;
  details: Line[];
}

/** Details that come before any other line stand alone. */
export function entriesOf(lines: Line[]): Entry[] {
  const entries: Entry[] = [];
  for (const line of lines) {
    const last = entries.at(-1);
    if (line.detail && last && !last.line.detail) last.details.push(line);
    else entries.push({ line, details: [] });
  }
  return entries;
}

type Value = Part | Part[] | number;
type Speak = (strings: TemplateStringsArray, ...values: Value[]) => void;

/** Where a rule says what happened: log.say`${who(actor)} holds silence.` */
export interface Log {
  say: Speak;
  detail: Speak;
  /** Ends a callout, such as "Round 2". Play saves the notes there. */
  close(title: string): void;
  /** Nobody listens, as in a forecast, so a rule may skip costly wording. */
  silent?: true;
}

export const who = (ref: Ref): Part => ({ who: ref });

/** Dice as rolled. Faces of `hitsOn` or more are shown as successes. */
export const dice = (faces: readonly number[], hitsOn?: number): Part =>
  hitsOn ? { faces: [...faces], hitsOn } : { faces: [...faces] };

export const phrase = (strings: TemplateStringsArray, ...values: Value[]): Part[] =>
  strings
    .flatMap((text, i) => {
      const value = values[i] ?? [];
      return [text, typeof value === 'number' ? String(value) : value].flat();
    })
    .filter((part) => part !== '');

/** Words for the GM alone: nothing made for players shows them. */
export const gm = (strings: TemplateStringsArray, ...values: Value[]): Part => ({
  gm: phrase(strings, ...values),
});

export const joined = (items: (Part | Part[])[], separator = ', '): Part[] =>
  items.flatMap((item, i) => (i ? [separator, item] : [item])).flat();

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** A log that keeps what it is told. */
export function recorder(): Log & { lines: Line[]; title?: string } {
  return {
    lines: [],
    say(strings, ...values) {
      this.lines.push({ parts: phrase(strings, ...values) });
    },
    detail(strings, ...values) {
      this.lines.push({ parts: phrase(strings, ...values), detail: true });
    },
    close(title) {
      this.title = title;
    },
  };
}

export const plainText = (parts: Part[], name: (ref: Ref) => string): string =>
  parts
    .map((part) => {
      if (typeof part === 'string') return part;
      if ('who' in part) return name(part.who);
      return 'faces' in part ? part.faces.join(' ') : plainText(part.gm, name);
    })
    .join('');

const ignore = () => {};

export const silentLog: Log = { say: ignore, detail: ignore, close: ignore, silent: true };

/** The same log, with every line for the GM alone. */
export const forGm = (log: Log): Log =>
  log.silent
    ? log
    : {
        say: (strings, ...values) => log.say`${gm(strings, ...values)}`,
        detail: (strings, ...values) => log.detail`${gm(strings, ...values)}`,
        close: (title) => log.close(title),
      };
