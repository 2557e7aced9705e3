import type { Status } from '../rows';
import { apply, dice, run, status } from './steps';

const COURTLY = ['persuade', 'etiquette'];

export const TERRAINS: Status[] = [
  status('sacred_ground', 'Sacred Ground', 'Invoke gains a die, and Deceive loses one.', {
    modifiers: [dice(1, 'invoke'), dice(-1, 'deceive')],
  }),
  status('public_stage', 'Public Stage', 'A miss becomes gossip.', {
    triggers: [
      {
        on: 'missed',
        when: ['engage'],
        offer: '{self} becomes the subject of gossip',
        ticked: true,
        does: [{ do: 'mark', status: 'gossip' }],
      },
    ],
  }),
  status(
    'royal_court',
    'Royal Court',
    '+1 die to Persuade or with Etiquette, but a miss leaves you Ashamed.',
    {
      modifiers: [dice(1, ...COURTLY)],
      triggers: [
        {
          on: 'missed',
          when: COURTLY,
          offer: '{self} is Ashamed before the court',
          ticked: true,
          does: [apply('ashamed')],
        },
        {
          on: 'missed',
          when: ['engage'],
          unless: COURTLY,
          offer: '{self} is Ashamed before the court',
          does: [apply('ashamed')],
        },
      ],
    },
  ),
  status('spirit_shrine', 'Spirit Shrine', 'A missed roll of Spirit may leave a trauma.', {
    triggers: [
      {
        on: 'missed',
        when: ['invoke', 'spirit'],
        offer: 'The shrine calls for a Trauma check from {self}',
        does: [run('trauma_check')],
      },
    ],
  }),
  status(
    'garden_at_dusk',
    'Garden at Dusk',
    '+1 die to Charm. Emotional conditions last a round or a use longer.',
    { traits: ['emotionsLinger'], modifiers: [dice(1, 'charm')] },
  ),
  status('battlefield_campfire', 'Battlefield Campfire', '+1 die to Observe, −1 to Charm.', {
    modifiers: [dice(1, 'observe'), dice(-1, 'charm')],
  }),
];
