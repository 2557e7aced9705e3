import { DEFAULT_INTRIGUE_SETTINGS } from '../games/intrigue/rules/settings';
import { FORMULAS } from '../games/morale/rules/tables';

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

/** Obsidian sees nothing in a folder whose name starts with a dot, and `..` leads out of the vault. */
const isOutOfSight = (folder: string) => /(^|[/\\])\s*\.(?![/\\]|$)/.test(folder);

/** What is wrong with a folder for new notes, if anything. It must work on every device, and in a link. */
export function checkFolder(folder: string): string | undefined {
  if (isOutOfSight(folder))
    return 'A folder’s name can’t start with a dot: Obsidian wouldn’t see the notes in it.';
  const [mark] = /[\\:*?"<>|#^[\]]/.exec(folder) ?? [];
  if (mark) return `A folder’s name can’t hold “${mark}”.`;
  return /[. ]\/|\.$/.test(folder.trim()) ? 'A folder’s name can’t end in a dot or a space.' : undefined;
}

/** Stored settings over the defaults. A value that can't work gives way; an unknown one is kept. */
export function readSettings(stored: object | undefined): Settings {
  const settings: Record<string, unknown> = { ...stored };
  for (const [key, fallback] of Object.entries(DEFAULT_SETTINGS)) {
    if (typeof settings[key] !== typeof fallback) settings[key] = fallback;
  }
  for (const key of ['characterFolder', 'sceneFolder'] as const) {
    if (isOutOfSight(settings[key] as string)) settings[key] = DEFAULT_SETTINGS[key];
  }
  return settings as Settings;
}
