// A table's die, and the totals that each row answers to, in the spellings that people use.
export type Range = [low: number, high: number];

const plain = (cell: string) =>
  cell
    .replace(/[*_`\\]|<[^<>=\d]+>/g, '')
    .replaceAll('&nbsp;', ' ')
    .replace(/[−‐-―]/g, '-')
    .trim()
    .toLowerCase();

const DIE =
  /(?:^|[\s:([])(\d*d(?:\d+|%)(?:;1?d6)?(?:[kdr!<>=][\w!<>=]*)?(?:\s*[-+*]\s*(?:\d*d)?\d+\b)*)(?![\w%])/;

/** After `dice:` or `roll:` comes a whole roll, and then perhaps words. */
const TERM = String.raw`\(*(?:\d*d(?:\d+%?|[%f]|\[.*?\])(?:;1?d6|[kdr!<>=][\w!<>=]*)?|\d+)(?!\w)\)*`;
const ROLL = new RegExp(
  String.raw`^(?:dice|roll)\s*:\s*(?=\(*\d*d)(${TERM}(?:\s*[-+*/]\s*${TERM}|\s*\+\s*\p{L}+)*)`,
  'u',
);

/** The die in a header such as `**d100**`, `B: d8` or `dice: 1d4|noform Loot`. `Roll` alone gives `''`. */
export function dieIn(header: string): string | undefined {
  const text = plain(header.replace(/([\d)])\s*\*\s*([\d(])/g, '$1×$2')).replaceAll('×', '*');
  const die = (ROLL.exec(text) ?? DIE.exec(text))?.[1]?.replace(/d00\b/, 'd100');
  // A bracket that opens before the die may close after the words that follow it.
  const isOpen = die?.split('(').length !== die?.split(')').length;
  return (
    (isOpen ? DIE.exec(text)?.[1] : die) ??
    (/^(?:(?:die |dice )?roll|die|dice):?$/.test(text) ? '' : undefined)
  );
}

const NUMBER = String.raw`([-+]?\d+)`;
const FORMS: [RegExp, (a: number, b: number) => Range][] = [
  [new RegExp(`^${NUMBER}$`), (a) => [a, a]],
  // After a negative number, a second dash is a minus sign.
  [/^(-\d+)\s*-\s*(-\d+)$/, (a, b) => [a, b]],
  [new RegExp(String.raw`^${NUMBER}\s*(?:to|\.\.+|~|--?)\s*${NUMBER}$`), (a, b) => [a, b]],
  [
    new RegExp(String.raw`^${NUMBER}\s*(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))$`),
    (a) => [a, Infinity],
  ],
  [
    new RegExp(String.raw`^${NUMBER}\s*(?:-|(?:or|and) (?:less|lower|below|under|fewer))$`),
    (a) => [-Infinity, a],
  ],
  [new RegExp(String.raw`^(?:>=|≥)\s*${NUMBER}$`), (a) => [a, Infinity]],
  [new RegExp(String.raw`^(?:<=|≤|up to)\s*${NUMBER}$`), (a) => [-Infinity, a]],
  [new RegExp(String.raw`^>\s*${NUMBER}$`), (a) => [a + 1, Infinity]],
  [new RegExp(String.raw`^<\s*${NUMBER}$`), (a) => [-Infinity, a - 1]],
];

function readRange(text: string): Range | undefined {
  for (const [form, range] of FORMS) {
    const [, a, b] = form.exec(text) ?? [];
    if (a !== undefined) return range(Number(a), Number(b));
  }
  return undefined;
}

/** None for an empty cell or a dash, and `undefined` for one that can't be read. */
export function rangesIn(cell: string): Range[] | undefined {
  const [, low, high = low] = /^(\d+)(?:-(\d+))?$/.exec(cell) ?? [];
  if (low) return [[Number(low), Number(high)]];
  const text = plain(cell).replace(/[.:]$/, '');
  if (/^-*$/.test(text)) return [];
  const ranges = text.split(/\s*(?:,|\/|\bor\b(?=\s*\d))\s*/).map(readRange);
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

const ends = (rows: Range[][]) => rows.flat(2).filter(Number.isFinite);

/** `d66` is two dice read as digits, unless the table has numbers that those can't show. */
export function digitDice(die: string, rows: Range[][]): string {
  const digits = /^1?d(6{2,3})$/.exec(die.replace(/d6;1?d6/, 'd66'))?.[1];
  const fits = digits && ends(rows).every((end) => new RegExp(`^[1-6]{${digits.length}}$`).test(String(end)));
  return fits ? `(${digits.length > 2 ? 'd6 * 100 + ' : ''}d6 * 10 + d6)` : die;
}

const SIDES = [4, 6, 8, 10, 12, 20];

/** The dice that a column headed only `Roll` implies: 2 to 12 is 2d6. */
export function impliedDie(rows: Range[][]): string {
  const numbers = ends(rows);
  const low = numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const high = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
  const isOpenBelow = rows[0]?.[0]?.[0] === -Infinity;
  if (low === 11 && high === 66) return 'd66';
  // `00` is the highest face of a d100, as `0` is of a d10.
  if (low === 0 && numbers.at(-1) === 0) return `d${10 ** String(high).length}`;
  if (low === 1 || isOpenBelow)
    return `d${SIDES.find((sides) => high <= sides && rows.at(-1)?.[0]?.[1] === Infinity) ?? high}`;
  return low > 1 && SIDES.includes(high / low) ? `${low}d${high / low}` : `d${high - low + 1} + ${low - 1}`;
}
