import type { Settings } from '../../play/settings';
import * as arbitration from '../../games/arbitration/rules/tables';
import type { Rulebook } from '../../games/intrigue/rules/rulebook';
import * as morale from '../../games/morale/rules/tables';
import * as pacts from '../../games/pacts/rules/tables';
import * as romance from '../../games/romance/rules/tables';
import { signed } from '../../engine/total';
import type { Host } from '../host';
import { entries, type RuleTopic } from './topics';
import { intrigueRows } from '../../games/intrigue/ui/prep/reference';
import { rulebookNear } from '../../games/intrigue/homebrew/campaign-rules';

const { values } = Object;
const onTheDie = (_: unknown, index: number) => [`On the die: ${index + 1}`];

const pactRows = () => [
  ...entries('Reputation', pacts.REPUTATION, ({ from, volume }) => [
    `From Reputation ${signed(from)}. Volume ${signed(volume)}.`,
  ]),
  ...entries('Favor', pacts.FAVORS, (_, index) => [`Favor ${index + 1}`]),
  ...entries(
    'Spirit tier',
    pacts.TIERS.map((name, index) => ({ name, text: `Tier ${index + 1}` })),
  ),
  ...entries('Service', pacts.SERVICES, (_, index) => [index > 1 && `In all: ${pacts.perksOf(index + 1)}`]),
  ...entries('Outcome', values(pacts.OUTCOMES)),
];

const moraleRows = () => [
  ...entries('Condition', morale.CONDITIONS, ({ from, cap, recovery }) => [
    `From NDV ${from}. Held at most: ${cap}. Recovery ${signed(recovery)}.`,
  ]),
  ...entries('Social attack', values(morale.ROUTES)),
  ...entries('Action', values(morale.ACTIONS)),
];

const romanceRows = () => [
  ...entries('Obstacle', romance.OBSTACLES, onTheDie),
  ...entries('Interruption', romance.INTERRUPTIONS, (row, index) => [
    ...onTheDie(row, index),
    ...(row.effect === 'asset' ? romance.LOSSES.map(({ from, text }) => `From margin ${from}: ${text}`) : []),
  ]),
  ...entries('Tragedy', romance.TRAGEDIES, onTheDie),
  ...entries('Rule', values(romance.RULES)),
];

const arbitrationRows = () => [
  ...entries('Validity', arbitration.VALIDITY),
  ...entries('Outcome', arbitration.OUTCOMES),
  ...entries('Rule', values(arbitration.RULES)),
];

/** Every row of the games that are switched on. */
export const allRows = (book: Rulebook, settings: Settings): RuleTopic[] =>
  Object.entries({
    Intrigue: intrigueRows(book),
    'Pact magic': settings.playsPacts ? pactRows() : [],
    Morale: settings.playsMorale ? moraleRows() : [],
    Romance: settings.playsRomance ? romanceRows() : [],
    Arbitration: settings.playsArbitration ? arbitrationRows() : [],
  }).flatMap(([game, rows]) => rows.map((row) => ({ ...row, kind: `${game} · ${row.kind}` })));

export async function lookUp(host: Host, note: string): Promise<void> {
  const options = allRows(rulebookNear(host, note), host.settings()).map((row) => ({
    label: row.name,
    note: [row.kind, ...row.lines.slice(0, 1)].join(' · '),
    value: row,
  }));
  const row = await host.pick('Look up a rule', options);
  if (row) host.showText(row.name, row.kind, row.lines);
}
