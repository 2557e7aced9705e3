// Ready-made characters. The rulebook has none, so these are our own.

export interface Archetype {
  name: string;
  /** Attributes and skills, the best first. A rank gives them their numbers. */
  strengths: string[];
  temperament: string | null;
}

export interface Rank {
  name: string;
  /** The numbers, from the best strength down. An extra has a pool, a DC and Face in their place. */
  attributes?: number[];
  skills?: number[];
}

const archetype = (name: string, temperament: string, strengths: string): Archetype => ({
  name,
  temperament,
  strengths: strengths.split(' '),
});

export const ARCHETYPES = [
  archetype('Courtier', 'charming', 'presence cunning spirit etiquette seduction empathy insight deception'),
  archetype('Zealot', 'proud', 'spirit presence focus theology intimidation rituals discipline command'),
  archetype('Spy', 'scheming', 'cunning wits focus deception inquire insight subterfuge empathy'),
  archetype('Officer', 'ruthless', 'presence focus spirit command discipline intimidation insight etiquette'),
  archetype('Merchant', 'cautious', 'presence wits cunning persuasion insight deception rhetoric inquire'),
  archetype('Scholar', 'cautious', 'wits focus presence rhetoric insight persuasion theology inquire'),
];

export const RANKS: Rank[] = [
  { name: 'extra' },
  { name: 'regular', attributes: [3, 2, 2, 2, 2], skills: [2, 1, 1] },
  { name: 'notable', attributes: [4, 3, 3, 2, 2], skills: [3, 2, 2, 1] },
  { name: 'mastermind', attributes: [5, 4, 3, 3, 3], skills: [4, 3, 3, 2, 2] },
];

/** Someone who is nothing in particular yet. */
export const AVERAGE: Record<string, number> = { presence: 2, cunning: 2, wits: 2, spirit: 2, focus: 2 };
