export interface IntrigueSettings {
  /** The lowest face that counts as a success. */
  successFace: 5 | 6;
  /** The DC eats successes, and only the rest can be spent. */
  spendSurplusOnly: boolean;
  /** Ticks the Slight that a landed Engage, or a miss by 2 or more, offers. */
  automaticSlights: boolean;
  clearSlightsAtEnd: boolean;
  breakdown: boolean;
  trauma: boolean;
  momentum: boolean;
  audience: boolean;
  /** Reads the character's stats. */
  faceFormula: string;
  /** Reads `attribute` and `skill`, the two halves of a pairing. */
  passiveDefenseFormula: string;
}

export const DEFAULT_INTRIGUE_SETTINGS: IntrigueSettings = {
  successFace: 5,
  spendSurplusOnly: false,
  automaticSlights: true,
  clearSlightsAtEnd: false,
  breakdown: true,
  trauma: true,
  momentum: true,
  audience: true,
  faceFormula: 'spirit + focus',
  passiveDefenseFormula: 'ceil((attribute + skill) / 2)',
};
