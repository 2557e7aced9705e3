// Draws for the moments when a scene asks the GM to make something up.
import { fairDice } from '../../dice/random';
import { kind, text } from '../../engine/note-schema';
import { nameOf, type Ref } from '../../engine/ref';
import { refuse } from '../../engine/system';
import { readRequest } from '../../notes/rolls/request';
import { DiceError } from '../../dice/error';
import type { Host } from '../host';
import { plainWords, tryRequest } from './rolling';

/** Any note of a campaign may name its own tables, each as a link. */
export const campaignTables = kind({
  id: 'campaign-tables',
  marks: ['newcomer_table', 'secret_table', 'complication_table', 'name_table'],
  properties: {
    newcomer_table: text(),
    secret_table: text(),
    complication_table: text(),
    name_table: text(),
  },
});

/** One from each list, joined. */
const OWN = {
  newcomer: [
    'A creditor|An old rival|A frightened servant|A priest|A messenger|A drunk relative|An officer of the watch|A former lover',
    ' with urgent news| who has overheard too much| come to collect| taking the weaker side| asking for someone else| who knows a different story',
  ],
  secret: [
    'They owe a fortune to|They sell information to|They once betrayed|They are in love with|They are blackmailed by|They forged a letter from',
    ' a rival house| their patron| a foreign envoy| a dead friend’s heir| a temple| someone in this room',
  ],
  complication: [
    'A witness changes their story|A letter arrives, already opened|Someone powerful is listening|The deadline moves to tonight|An old debt is called in|An ally names a price|A rumour got here first|The evidence has gone missing',
  ],
  name: [
    'Al|Bren|Cas|Dor|Ed|Fen|Gar|Hes|Il|Jor|Mer|Os|Per|Sev|Tor|Ys',
    'ric|wen|mund|ia|eth|an|ilde|as|ot|une|ek|ara',
  ],
};

export type Invention = keyof typeof OWN;

const oneOf = <Item>(items: Item[]) => items[fairDice(items.length) - 1];

/** From the campaign's own table if it names one. A newcomer is otherwise one of `tied`, the people tied to those present. */
export async function invent(host: Host, what: Invention, near: string, tied: Ref[] = []): Promise<string> {
  const property = `${what}_table` as const;
  const naming = host.noteIndex.all(campaignTables, near).find(({ sheet }) => sheet[property]);
  if (!naming) {
    const known = what === 'newcomer' && tied.length ? oneOf(tied) : undefined;
    return known ? nameOf(known) : OWN[what].map((words) => oneOf(words.split('|'))).join('');
  }
  const request = readRequest(naming.sheet[property]);
  const drawn = request.draw && (await tryRequest(host, request, naming.path));
  if (drawn && !(drawn instanceof DiceError)) return plainWords(drawn.result);
  return refuse(
    `${property} in ${nameOf(naming.path)}: ${drawn?.message ?? 'It must be a link to a table or a list.'}`,
  );
}
