// Makes a roll or a draw, for every place that has a button for one.
import { DiceError } from '../../dice/error';
import { countsSuccesses } from '../../dice/parse';
import { fairDice } from '../../dice/random';
import { roll } from '../../dice/roll';
import type { Scope } from '../../dice/scope';
import { replaceLinks } from '../../notes/markdown/links';
import { numberText, resultText } from '../../notes/rolls/kept-roll';
import type { Shown } from '../../notes/rolls/place-rolls';
import type { Request } from '../../notes/rolls/request';
import type { Draw } from '../../notes/tables/draw-text';
import { tableError } from '../../notes/tables/lookup';
import { drawFrom } from '../../play/tables/draw';
import { openTable, type OpenTable, type TableSources } from '../../play/tables/open-table';
import { nameOf } from '../../engine/ref';
import type { Host } from '../host';
import { asMistake, tryOdds } from './inspect';
import { diceScope } from './scope';

export const tableSources = (host: Host): TableSources => ({
  ...host,
  scopeOf: (path) => diceScope(host, path),
});

/** A mistake in a table's own dice has no place in the text of the roll that links to it. */
function inTable(error: unknown): DiceError {
  const { message, fix } = asMistake(error);
  return tableError(message, fix);
}

export const tryTable = (host: Host, draw: Draw, path: string): Promise<OpenTable | DiceError> =>
  openTable(tableSources(host), draw, path).catch(inTable);

export async function tryRequest(host: Host, request: Request, path: string): Promise<Shown | DiceError> {
  const { draw, dice, look, mistake } = request;
  if (draw) {
    return drawFrom(tableSources(host), draw, path, fairDice).then(
      ({ text, totals }) => ({ result: text, totals }),
      inTable,
    );
  }
  try {
    return mistake ?? { result: resultText(roll(dice, diceScope(host, path), fairDice), look.signed) };
  } catch (error) {
    return asMistake(error);
  }
}

function drawName({ count, source, modifier, options }: Draw): string {
  const table =
    source.type === 'note'
      ? (source.heading ?? source.id ?? nameOf(source.path))
      : `${source.type === 'tag' ? '#' : ''}${source.name}`;
  return [count === '1' ? '' : `${count} ×`, table, modifier, options.length ? `(${options.join(', ')})` : '']
    .filter(Boolean)
    .join(' ');
}

/** What a roll's button says, and after it in fainter words. */
export function captionOf({ draw, name, dice, look }: Request, scope: Scope): [main: string, aside: string] {
  const formula = draw ? drawName(draw) : look.paren ? `(${name})` : name;
  const odds = look.avg && !draw ? tryOdds(dice, scope) : undefined;
  // Stat blocks round an average down.
  const average = odds && !(odds instanceof DiceError) ? numberText(Math.floor(odds.mean + 1e-9)) : undefined;
  const instead = look.text ?? average;
  const showsFormula = look.form || (look.text === undefined && !look.noform);
  const aside = [
    instead !== undefined && showsFormula && formula,
    !draw && countsSuccesses(dice) && 'counts successes',
  ];
  return [instead ?? (look.noform ? '' : formula), aside.filter(Boolean).join(', ')];
}

/** A result's Markdown as plain words, for a list or a field. */
export const plainWords = (markdown: string): string =>
  replaceLinks(markdown, ({ path, alias }) => alias ?? nameOf(path))
    .replace(/\*+|`|==|~~/g, '')
    .replace(/\s+/g, ' ');
