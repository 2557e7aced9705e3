import type { Status } from '../rows';
import { apply, run } from './steps';

const COURTLY = ['persuade', 'etiquette'];

export const TERRAINS: Status[] = [
  {
    id: 'sacred_ground',
    name: 'Sacred Ground',
    text: '+1 die to Invoke, −1 to Deceive.',
    modifiers: [
      { adds: 'dice', amount: 1, when: ['invoke'] },
      { adds: 'dice', amount: -1, when: ['deceive'] },
    ],
  },
  {
    id: 'public_stage',
    name: 'Public Stage',
    text: 'A miss becomes gossip.',
    triggers: [
      {
        on: 'missed',
        when: ['engage'],
        offer: '{self} becomes the subject of gossip',
        ticked: true,
        does: [{ do: 'mark', status: 'gossip' }],
      },
    ],
  },
  {
    id: 'royal_court',
    name: 'Royal Court',
    text: '+1 die to Persuade or with Etiquette, but a miss leaves you Ashamed.',
    modifiers: [{ adds: 'dice', amount: 1, when: COURTLY }],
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
  {
    id: 'spirit_shrine',
    name: 'Spirit Shrine',
    text: 'A missed roll of Spirit may leave a trauma.',
    triggers: [
      {
        on: 'missed',
        when: ['invoke', 'spirit'],
        offer: 'The shrine calls for a Trauma check from {self}',
        does: [run('trauma_check')],
      },
    ],
  },
  {
    id: 'garden_at_dusk',
    name: 'Garden at Dusk',
    text: '+1 die to Charm. Emotional conditions last a round or a use longer.',
    traits: ['emotionsLinger'],
    modifiers: [{ adds: 'dice', amount: 1, when: ['charm'] }],
  },
  {
    id: 'battlefield_campfire',
    name: 'Battlefield Campfire',
    text: '+1 die to Observe, −1 to Charm.',
    modifiers: [
      { adds: 'dice', amount: 1, when: ['observe'] },
      { adds: 'dice', amount: -1, when: ['charm'] },
    ],
  },
];
