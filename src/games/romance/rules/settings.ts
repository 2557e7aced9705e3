export const DEFAULTS = { flirtDice: '3d6' };
