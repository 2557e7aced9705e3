import { signed } from '../../../engine/total';
import { entries, type Reference } from '../../../ui/reference/topics';
import { ACTIONS, CONDITIONS, ROUTES } from '../rules/tables';

export const reference: Reference = {
  name: 'Morale',
  topics: () => [
    ...entries('Condition', CONDITIONS, ({ from, cap, recovery }) => [
      `From NDV ${from}. Held at most: ${cap}. Recovery ${signed(recovery)}.`,
    ]),
    ...entries('Social attack', Object.values(ROUTES)),
    ...entries('Action', Object.values(ACTIONS)),
  ],
};
