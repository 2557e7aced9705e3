import { DiceError, type Span } from './error';
import { fillIn } from './fill-in';
import { checkCount } from './limits';
import { evaluate } from './operators';
import { parseRoll } from './parse';
import { disambiguate, readStat, type Scope } from './scope';
import { parts, type Expression, type Pool, type Tree } from './tree';

/** A stat that a roll read, at each place where it is written. */
export interface StatUsed extends Span {
  /** Its name as typed, without the link. */
  label: string;
  link?: string;
  value: number;
}

export interface PoolSize {
  dice: number;
  /** They add up to `dice`, the minimum of one die included. */
  terms: { label: string; value: number }[];
  hitsOn: number;
  dc?: number;
}

/** A roll with its stats read, ready to be rolled or to have its odds worked out. */
export type Prepared = { stats: StatUsed[] } & (
  { pool: PoolSize } | { pool?: undefined; expression: Expression; dc?: number }
);

export const statAt = (stats: StatUsed[], { from }: Span): number =>
  stats.find((stat) => stat.from === from)?.value ?? 0;

function sizePool(text: string, pool: Pool, stats: StatUsed[], hitsOn: number): PoolSize {
  const valueOf = (part: Expression) => evaluate(part, (stat) => statAt(stats, stat));

  function itemise(part: Expression, sign: number): PoolSize['terms'] {
    if (part.type === 'operation' && part.right && (part.operator === '+' || part.operator === '-'))
      return [...itemise(part.left, sign), ...itemise(part.right, part.operator === '-' ? -sign : sign)];
    const value = sign * valueOf(part) + 0;
    if (part.type === 'number') return [{ label: part === pool.size ? 'Dice' : 'Modifier', value }];
    const name = text.slice(part.type === 'stat' ? part.nameFrom : part.from, part.to);
    return [{ label: part.type === 'stat' && part.link ? `${part.link}'s ${name}` : name, value }];
  }

  const size = valueOf(pool.size);
  const dice = Math.max(1, size);
  checkCount(dice, 0, pool.size);
  const terms = itemise(pool.size, 1);
  if (size < 1) terms.push({ label: 'Minimum 1', value: 1 - size });
  return { dice, terms, hitsOn, dc: pool.dc && Math.ceil(valueOf(pool.dc)) + 0 };
}

function readStats(text: string, tree: Tree, scope: Scope): StatUsed[] {
  const stats: StatUsed[] = [];
  const dc = 'dc' in tree ? parts(tree.dc) : [];
  for (const part of parts(tree)) {
    if (part.type !== 'stat') continue;
    const { from, nameFrom, to, link } = part;
    const value = readStat(text, part, scope, dc.includes(part));
    stats.push({ from, to, label: text.slice(nameFrom, to), link, value });
  }
  return stats;
}

/** The value of a part of a roll that stands for a number. Its stats are added to `stats`. */
function valueAt(text: string, { from, to }: Span, scope: Scope, stats: StatUsed[]): number {
  const alone = ' '.repeat(from) + text.slice(from, to);
  const tree = parseRoll(disambiguate(alone, scope));
  if (tree.type === 'pool' || tree.type === 'check' || parts(tree).some(({ type }) => type === 'dice'))
    throw new DiceError(
      { from, to },
      'This takes numbers and stats, not dice.',
      'Write it as in 1d(level * 2).',
    );
  const own = readStats(alone, tree, scope);
  stats.push(...own);
  return evaluate(tree, (stat) => statAt(own, stat));
}

/** Reads a roll against a note without rolling it. Cheap enough to check every roll on a page. */
export function prepare(written: string, scope: Scope): Prepared {
  const filled: StatUsed[] = [];
  const text = fillIn(written, (blank) => valueAt(written, blank, scope, filled));
  const tree = parseRoll(disambiguate(text, scope));
  const stats = readStats(text, tree, scope);
  stats.push(...filled);
  if (tree.type === 'pool') return { stats, pool: sizePool(text, tree, stats, scope.hitsOn) };
  if (tree.type !== 'check') return { stats, expression: tree };
  return { stats, expression: tree.roll, dc: evaluate(tree.dc, (stat) => statAt(stats, stat)) };
}
