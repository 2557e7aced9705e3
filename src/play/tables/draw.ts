// Draws from a table, and rolls in turn whatever the results ask for.
import type { Dice } from '../../dice/random';
import { roll } from '../../dice/roll';
import { nameOf } from '../../engine/ref';
import { replaceLinks } from '../../notes/markdown/links';
import { requestIn } from '../../notes/rolls/find-rolls';
import { numberText } from '../../notes/rolls/kept-roll';
import type { Draw } from '../../notes/tables/draw-text';
import { tableError } from '../../notes/tables/lookup';
import { foundIn, hasOption, openTable, type OpenTable, type TableSources } from './open-table';

const MOST_DRAWS = 1000;
const MOST_DEPTH = 30;

/** A link, an address, a tag, markup, or the name of a die, as in "roll a d20". */
const PASSED_OVER = String.raw`\[\[.*?\]\]|\]\(.*?\)|\w+://\S+|#[\w/-]+|<\w[^<>]*>|\b(?:an?|the) d\d+`;
const DICE = String.raw`\d*d[1-9]\d*`;
/** Such as `2d4`, `1d6 + 1d4` and `3d6 × 10`, with or without a space before a coin. */
const BARE = String.raw`\b(${DICE}(?: ?[-−+×x*] ?(?:${DICE}|\d+(?:,\d{3})*))*)(?=[cegps]p\b|\b)`;
const INSIDE = new RegExp(`\`([^\`]+)\`|${PASSED_OVER}|${BARE}`, 'gi');

function separatorFor(texts: string[]): string {
  if (texts.some((text) => text.includes('\n'))) return '\n\n';
  return texts.every((text) => /[.!?…]$/.test(text)) ? ' ' : '; ';
}

export interface Drawn {
  /** As Markdown, with links that work in the note that holds the roll. */
  text: string;
  /** What the table's own die showed, for each draw. */
  totals: number[];
}

export function drawFrom(sources: TableSources, asked: Draw, home: string, dice: Dice): Promise<Drawn> {
  const { resolver } = sources;
  const scope = sources.scopeOf(home);
  let draws = 0;

  /** A link means what it does in the table's note, wherever the result is shown. */
  const relinked = (text: string, from: string) =>
    replaceLinks(text, ({ path, alias, text: written }) => {
      const meant = resolver.resolve(path, from);
      const isSame = meant === resolver.resolve(path, home);
      return isSame ? written : `[[${resolver.linkText(meant, home)}|${alias ?? nameOf(meant)}]]`;
    }).replace(/\[\[(?=#)/g, (open) => (from === home ? open : open + resolver.linkText(from, home)));

  async function rolledIn(text: string, from: string, bareDice: boolean, chain: string[]): Promise<string> {
    let [result, done] = ['', 0];
    for (const { 0: whole, 1: code, 2: bare, index } of text.matchAll(INSIDE)) {
      const request = code ? requestIn(code.trim()) : undefined;
      if (request?.mistake) throw tableError(`In “${text}”: ${request.mistake.message}`, request.mistake.fix);
      const numbers = request?.dice ?? (bareDice ? bare?.replace(/x/gi, '*').replaceAll(',', '') : undefined);
      if (!numbers) continue;
      const rolled = request?.draw
        ? (await draw(request.draw, from, chain)).text
        : numberText(roll(numbers, scope, dice).total);
      result += relinked(text.slice(done, index), from) + rolled;
      done = index + whole.length;
    }
    return result + relinked(text.slice(done), from);
  }

  /** Without repeats, the rows that are left keep their chances among themselves. */
  function pick({ results, rolled }: OpenTable, taken: Set<number>, totals: number[]): number {
    if (rolled && !taken.size) {
      const { total } = roll(rolled.dice, scope, dice);
      totals.push(total);
      return rolled.rowFor(total);
    }
    if (!taken.size) return dice(results.length) - 1;
    const weights = results.map((_, i) => (taken.has(i) ? 0 : (rolled?.chances[i] ?? 1)));
    let left = (weights.reduce((a, b) => a + b) * (dice(2 ** 30) - 0.5)) / 2 ** 30;
    return weights.findIndex((weight) => weight > 0 && (left -= weight) <= 0);
  }

  async function draw(wanted: Draw, holder: string, chain: string[]): Promise<Drawn> {
    const table = await openTable(sources, wanted, holder, home);
    const name = nameOf(table.path);
    if (chain.length > MOST_DEPTH)
      throw tableError(
        `These rolls go round in a loop: ${[...new Set(chain)].join(' → ')} → ${name}.`,
        'Give a row that ends it.',
      );
    const count = Math.max(0, roll(wanted.count, scope, dice).total);
    if ((draws += count) > MOST_DRAWS)
      throw tableError('A roll can make at most 1,000 draws.', 'Draw fewer.');

    const isUnique = hasOption(wanted, 'unique') || (table.isProse && !hasOption(wanted, 'repeat'));
    const most = isUnique ? (table.rolled?.chances.filter(Boolean) ?? table.results).length : Infinity;
    if (count > most) throw tableError(`Can’t draw ${count} without repeats: there are only ${most}.`);

    const [taken, texts, totals] = [new Set<number>(), [] as string[], [] as number[]];
    for (let i = 0; i < count; i++) {
      const row = pick(table, taken, totals);
      if (isUnique) taken.add(row);
      const [text, from] = await resultAt(table, row, wanted);
      texts.push(await rolledIn(text, from, !table.isProse && !wanted.isDiceRoller, [...chain, name]));
    }
    return { text: texts.join(separatorFor(texts)), totals };
  }

  /** A draw among notes gives a link, or a part of that note if one is asked for, as it is by default in Dice Roller. */
  async function resultAt(
    table: OpenTable,
    row: number,
    wanted: Draw,
  ): Promise<[text: string, from: string]> {
    const [text = '', note] = [table.results[row], table.notes?.[row]];
    const namesPart = wanted.options.some((option) => !/^(unique|repeat)$/i.test(option));
    if (!note || hasOption(wanted, 'link') || !(wanted.isDiceRoller || namesPart)) return [text, table.path];
    const { results } = await foundIn(sources, note, wanted);
    return results.length ? [results[dice(results.length) - 1] ?? '', note] : [text, table.path];
  }

  return draw(asked, home, []);
}
