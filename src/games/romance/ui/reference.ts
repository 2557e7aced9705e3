import { entries, type Reference } from '../../../ui/reference/topics';
import { INTERRUPTIONS, LOSSES, OBSTACLES, RULES, TRAGEDIES } from '../rules/tables';

const onTheDie = (_: unknown, index: number) => [`On the die: ${index + 1}`];

export const reference: Reference = {
  name: 'Romance',
  topics: () => [
    ...entries('Obstacle', OBSTACLES, onTheDie),
    ...entries('Interruption', INTERRUPTIONS, (row, index) => [
      ...onTheDie(row, index),
      ...(row.effect === 'asset' ? LOSSES.map(({ from, text }) => `From margin ${from}: ${text}`) : []),
    ]),
    ...entries('Tragedy', TRAGEDIES, onTheDie),
    ...entries('Rule', Object.values(RULES)),
  ],
};
