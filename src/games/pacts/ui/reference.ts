import { signed } from '../../../engine/total';
import { entries, type Reference } from '../../../ui/reference/topics';
import { FAVORS, OUTCOMES, REPUTATION, SERVICES, TIERS, perksOf } from '../rules/tables';

export const reference: Reference = {
  name: 'Pact magic',
  topics: () => [
    ...entries('Reputation', REPUTATION, ({ from, volume }) => [
      `From Reputation ${signed(from)}. Volume ${signed(volume)}.`,
    ]),
    ...entries('Favor', FAVORS, (_, index) => [`Favor ${index + 1}`]),
    ...entries(
      'Spirit tier',
      TIERS.map((name, index) => ({ name, text: `Tier ${index + 1}` })),
    ),
    ...entries('Service', SERVICES, (_, index) => [index > 1 && `In all: ${perksOf(index + 1)}`]),
    ...entries('Outcome', Object.values(OUTCOMES)),
  ],
};
