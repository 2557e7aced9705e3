import type { Row } from '../../rules/intrigue/rows';
import { inWords } from '../../rules/properties';
import { refuse } from '../../rules/system';
import type { Host } from '../host';

/** `null` for an empty answer, `undefined` for none. The rules check the range. */
export async function askNumber(
  host: Host,
  question: string,
  now?: number,
): Promise<number | null | undefined> {
  const answer = await host.ask(question, String(now ?? ''));
  if (!answer) return answer === '' ? null : undefined;
  const value = Number(answer.replace('−', '-'));
  return Number.isInteger(value) ? value : refuse(`“${answer}” isn't a whole number.`);
}

export const pickRow = (host: Host, placeholder: string, rows: Row[]) =>
  host.pick(
    placeholder,
    rows.map(({ id, name, text }) => ({ label: name, note: text, value: id })),
  );

/** For a table that maps ids to words. */
export const pickKey = <Key extends string>(host: Host, placeholder: string, table: Record<Key, string>) =>
  host.pick(
    placeholder,
    (Object.keys(table) as Key[]).map((value) => ({ label: inWords(table[value]), value })),
  );
