import { FORMULAS, type Formulas } from '../rules/tables';
import { checkFormula } from '../../../ui/check-formula';
import type { SettingRow } from '../../../ui/feature';
import { settingsIn, type Settings } from '../../../play/settings';

/** Just the formulas, out of all the settings. */
export const formulasIn = (settings: Settings): Formulas => settingsIn(FORMULAS, settings);

const row = (key: keyof Formulas, name: string, ...stats: string[]) => ({
  key,
  name,
  desc: `A formula that may use ${stats.join(' and ')}. The default is Intrigue’s own, not the game’s.`,
  validate: checkFormula(stats),
});

export const FORMULA_ROWS = [
  row('moraleSkillTarget', 'Target for a skill or ability', 'skill', 'discipline'),
  row('moraleDisciplineTarget', 'Target for a Discipline roll', 'discipline'),
  row('moraleNdv', 'NDV of a hit', 'degrees'),
] satisfies SettingRow[];
