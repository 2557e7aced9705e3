import { entries, type Reference } from '../../../ui/reference/topics';
import { OUTCOMES, RULES, VALIDITY } from '../rules/tables';

export const reference: Reference = {
  name: 'Arbitration',
  topics: () => [
    ...entries('Validity', VALIDITY),
    ...entries('Outcome', OUTCOMES),
    ...entries('Rule', Object.values(RULES)),
  ],
};
