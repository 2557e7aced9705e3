// How a character weighs things when the plugin plays them.
import type { Action } from '../rows';

export interface Temperament {
  /** What an opponent's loss, and their own side's, count for. */
  harm: number;
  care: number;
  /** How much more it counts to hurt their last opponent. */
  grudge: number;
  /** What keeping a token, a Bond, and a lead in Momentum and mood count for. */
  tokens: number;
  bonds: number;
  standing: number;
  /** What an action, or a gentle approach, is worth to them for its own sake. A Slight is about 1. */
  likes: Partial<Record<Action | 'gentle', number>>;
  /** The Falter reaction that they lean to. */
  reaction?: string;
}

export const EVEN_TEMPER: Temperament = {
  harm: 1,
  care: 1,
  grudge: 1,
  tokens: 1,
  bonds: 1,
  standing: 1,
  likes: {},
};

export const TEMPERAMENTS = {
  ruthless: { ...EVEN_TEMPER, harm: 1.5, care: 0.4, tokens: 0.5, bonds: 0.3, reaction: 'lash_out' },
  cautious: {
    ...EVEN_TEMPER,
    harm: 0.8,
    care: 1.6,
    tokens: 2,
    likes: { defend: 0.15 },
    reaction: 'withdraw',
  },
  charming: { ...EVEN_TEMPER, harm: 0.5, bonds: 3, likes: { gentle: 0.6 }, reaction: 'submit' },
  proud: {
    ...EVEN_TEMPER,
    grudge: 2.5,
    tokens: 5,
    standing: 5,
    likes: { recover: -9, defend: -9, observe: -9, gentle: -0.5, engage: 0.3 },
    reaction: 'break_down',
  },
  scheming: { ...EVEN_TEMPER, tokens: 1.4, likes: { observe: 1.1 }, reaction: 'withdraw' },
} satisfies Record<string, Temperament>;

export const TEMPERAMENT_NAMES = Object.keys(TEMPERAMENTS) as (keyof typeof TEMPERAMENTS)[];

/** A note may hold any word there, in any case. */
export const temperamentNamed = (word?: string | null): keyof typeof TEMPERAMENTS | undefined =>
  TEMPERAMENT_NAMES.find((name) => name === word?.trim().toLowerCase());
