// A result as text, which reads well with the plugin off: `rolled: 4d6kh3 → [5, 4, (1), 3] = 12`.
import type { Roll, RolledDie } from '../../dice/roll';
import { plural } from '../../engine/log';

/** At most three decimals, and a real minus sign. */
export const numberText = (value: number): string => String(+value.toFixed(3)).replace('-', '−');

function faceText({ face, exploded, success, dropped, rerolled }: RolledDie): string {
  const text = `${numberText(face)}${exploded ? '!' : ''}${success ? '*' : ''}`;
  return dropped || rerolled ? `(${text})` : text;
}

/** `[6*, 5*, 2] = 2 successes, misses DC 3`. A star marks a success, and parentheses a die that doesn't count. */
export function resultText({ terms, total, pool, check }: Roll, isSigned = false): string {
  const groups = terms.flatMap(({ dice }) => (dice.length ? `[${dice.map(faceText).join(', ')}] ` : []));
  const { dc, met } = check ?? pool ?? {};
  const verdict = dc === undefined ? '' : `, ${met ? 'meets' : 'misses'} DC ${+dc.toFixed(3)}`;
  const sum = pool
    ? plural(total, 'success', 'successes')
    : (isSigned && total >= 0 ? '+' : '') + numberText(total);
  return `${groups.join('')}${groups.length ? '= ' : ''}${sum}${verdict}`;
}

const RESULT =
  /^((?:\[[-−\d!*(), ]+\] )*)(?:= )?([-−+]?[\d.]+(?: success(?:es)?)?)(?:, ((meets|misses) DC -?[\d.]+))?$/;

export function readResult(text: string) {
  const [, faces = '', total = '', verdict, met] = RESULT.exec(text) ?? [];
  const dice = (faces.match(/\(?[-−]?\d+!?\*?/g) ?? []).map((die) => ({
    face: Number(die.replace('−', '-').replace(/[(!*]/g, '')),
    hit: die.endsWith('*'),
    spent: die.startsWith('('),
  }));
  return { dice, total, verdict, met: met === 'meets' };
}

export function readKept(code: string): { expression: string; result: string } | undefined {
  const [, expression, result = ''] = /^rolled: (.+) → (.+)$/.exec(code) ?? [];
  return expression && RESULT.test(result) ? { expression, result } : undefined;
}

/** What takes an inline roll's place. Its backticks and its expression stay as typed, escaped pipes and all. */
export const keptText = (written: string, result: string): string =>
  written.replace(
    /^(`+\s*)(?:roll|dice(?:-mod|[-+])?)\s*[:：]\s*(.*?)(\s*`+)$/i,
    `$1rolled: $2 → ${result}$3`,
  );

/** A draw is kept as the Markdown that it gave, on one line. In a table's row, its pipes must not end the cell. */
export const keptDraw = (result: string, line: string): string =>
  result.replace(/\s*\n\s*/g, ' ').replace(/\|/g, /^[\s>]*\|/.test(line) ? '\\|' : '|');
