import { ATTRIBUTES, SKILLS } from '../rules/notes';
import { checkFormula } from '../../../ui/check-formula';
import type { SettingRow } from '../../../ui/feature';
import { checkProperty } from './check-property';

export const SETTINGS: SettingRow[] = [
  {
    key: 'successFace',
    name: 'A success is',
    desc: 'A running scene keeps its rules until you reload them in its pane.',
    options: { 5: '5 or 6', 6: '6 only' },
  },
  {
    key: 'spendSurplusOnly',
    name: 'Spend only the surplus',
    desc: 'The DC uses up successes, and only the rest buy effects.',
  },
  {
    key: 'automaticSlights',
    name: 'Automatic Slights',
    desc: 'Ticks the Slight for the target of any landed Engage but Charm, and for the actor on a miss by 2 or more.',
  },
  {
    key: 'clearSlightsAtEnd',
    name: 'Clear Slights when a scene ends',
    desc: 'Otherwise they carry over to the next.',
  },
  {
    key: 'faceFormula',
    name: 'Face',
    desc: 'A formula over attributes and skills.',
    validate: checkFormula([...ATTRIBUTES, 'wit', ...SKILLS]),
  },
  {
    key: 'passiveDefenseFormula',
    name: 'Passive Defense',
    desc: 'A formula over attribute and skill, the two halves of a pairing.',
    validate: checkFormula(['attribute', 'skill']),
  },
  { key: 'breakdown', name: 'Emotional Breakdown', desc: 'After a failed attempt to rejoin.' },
  { key: 'trauma', name: 'Social Trauma', desc: 'Offered after a second Falter or a Breakdown.' },
  { key: 'momentum', name: 'Momentum', desc: 'Tracks which side is carrying the scene.' },
  { key: 'audience', name: 'Audience', desc: 'Tracks the onlookers’ mood, and offers their reactions.' },
  {
    key: 'bondsProperty',
    heading: 'Notes',
    name: 'Property for Bonds',
    desc: 'Change it if your notes already use this name for something else.',
    validate: checkProperty('bonds'),
  },
  {
    key: 'leverageProperty',
    heading: 'Notes',
    name: 'Property for Leverage',
    validate: checkProperty('leverage'),
  },
  {
    key: 'factionProperty',
    heading: 'Notes',
    name: 'Property for factions',
    desc: 'Such as house or allegiance. Its value may be text, a link or a list.',
    validate: checkProperty('faction'),
  },
];
