import type { LastingCommand } from '../rules/lasting/lasting';
import { nextQuestion, type Draft } from '../rules/lasting/questions';
import type { Row } from '../rules/rows';
import type { World } from '../rules/state';
import type { Host } from '../../../ui/host';

export const pickRow = (host: Host, placeholder: string, rows: Row[]) =>
  host.pick(
    placeholder,
    rows.map(({ id, name, text }) => ({ label: name, note: text, value: id })),
  );

/** Asks what the rules still need to know. Gives nothing if the GM backs out. */
export async function complete(host: Host, world: World, draft: Draft): Promise<LastingCommand | undefined> {
  const question = nextQuestion(world, draft);
  if (!question) return draft as LastingCommand;
  const { field, text, rows } = question;
  const answer =
    field === 'anyway'
      ? (await host.confirm('Entangle them anyway?', text, 'Entangle')) || undefined
      : await (rows ? pickRow(host, text, rows) : host.ask(text));
  return answer === undefined ? undefined : complete(host, world, { ...draft, [field]: answer });
}
