import { DEFAULT_INTRIGUE_SETTINGS } from '../rules/intrigue/settings';
import { FORMULAS } from '../rules/morale/tables';

export const DEFAULT_SETTINGS = {
  ...DEFAULT_INTRIGUE_SETTINGS,
  ...FORMULAS,
  bondsProperty: 'bonds',
  leverageProperty: 'leverage',
  /** Folders or notes to leave out of pickers and tables, one a line. */
  ignored: '',
  characterFolder: 'Characters',
  sceneFolder: 'Scenes',
  /** It has no control: it follows the journals when the GM moves them. */
  journalFolder: 'Intrigue journals',
  playsPacts: true,
  playsMorale: true,
  playsRomance: true,
  flirtDice: '3d6',
  playsArbitration: true,
};

export type Settings = typeof DEFAULT_SETTINGS;

/** Stored settings over the defaults. A value of the wrong type gives way; an unknown one is kept. */
export function readSettings(stored: object | undefined): Settings {
  const settings: Record<string, unknown> = { ...stored };
  for (const [key, fallback] of Object.entries(DEFAULT_SETTINGS)) {
    if (typeof settings[key] !== typeof fallback) settings[key] = fallback;
  }
  return settings as Settings;
}
