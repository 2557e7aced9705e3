/**
 * From least to worst. `from` is the least NDV that gives it, and `cap` how many a character can have.
 * `skills` is the penalty for each one held; `recovery` applies only for the worst.
 */
export const CONDITIONS = [
  { id: 'unnerved', name: 'Unnerved', text: 'On edge.', from: 0, cap: 3, skills: 0, recovery: -1 },
  {
    id: 'shaken',
    name: 'Shaken',
    text: 'Shocked: −1 to skills for each.',
    from: 3,
    cap: 2,
    skills: -1,
    recovery: -2,
  },
  {
    id: 'disheartened',
    name: 'Disheartened',
    text: 'Horrified: −2 more to skills.',
    from: 6,
    cap: 1,
    skills: -2,
    recovery: -4,
  },
  {
    id: 'demoralized',
    name: 'Demoralized',
    text: 'Overcome: roll Discipline for one simple action at half speed, or fall unconscious.',
    from: 9,
    cap: 1,
    skills: 0,
    recovery: -6,
  },
] as const;

export type Condition = (typeof CONDITIONS)[number];

/** What a social attack can come from. A skill's id is its stat. */
export const ROUTES = {
  intimidation: { name: 'Intimidation', text: 'A skill that works on fear.', skill: true },
  influence: { name: 'Influence', text: 'A skill that plants doubt, anger or envy.', skill: true },
  animal_handling: { name: 'Animal Handling', text: 'Influence, for animals.', skill: true },
  ability: { name: 'Ability', text: 'An aura, spell or potion that forces a feeling.', skill: false },
  circumstance: { name: 'Circumstance', text: 'A turn of events. The GM gives the NDV.', skill: false },
};

export type Route = keyof typeof ROUTES;

export const QUICK_PENALTY = -4;
export const DEGREES_A_LEVEL = 3;

export const ACTIONS = {
  attack: { name: 'Social attack', text: 'Against Discipline. Roll any physical or mental harm separately.' },
  recover: {
    name: 'Recovery',
    text: 'At rest or after combat. One level down, and one more for each 3 degrees.',
  },
  quick: { name: 'Quick recovery', text: 'A recovery in combat. It takes the whole turn, at −4.' },
  aid: { name: 'Encourage', text: 'Influence adds half its degrees to an ally’s next recovery.' },
  skill: { name: 'Skill roll', text: 'Any other skill, with the Morale penalty.' },
  act: {
    name: 'Demoralized turn',
    text: 'Roll Discipline for one simple action at half speed, or fall unconscious.',
  },
};

export const SIDES = ['Party', 'Foes'];

/** The game's text leaves these out, so they are ours, and settings. */
export const FORMULAS = {
  moraleSkillTarget: '10 + skill - discipline',
  moraleDisciplineTarget: '10 + discipline',
  moraleNdv: 'degrees',
};

export type Formulas = typeof FORMULAS;
