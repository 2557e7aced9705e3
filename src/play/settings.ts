/** The settings that belong to no game. Each game's are in its feature's `defaults`. */
export const DEFAULT_SETTINGS = {
  /** Folders or notes to leave out of pickers and tables, one a line. */
  ignored: '',
  characterFolder: 'Characters',
  sceneFolder: 'Scenes',
  sessionFolder: 'Sessions',
  /** It has no control: it follows the journals when the GM moves them. */
  journalFolder: 'Intrigue journals',
};

export type SettingValues = Record<string, string | number | boolean | undefined>;

export type Settings = typeof DEFAULT_SETTINGS & SettingValues;

/** One game's settings, out of them all. */
export const settingsIn = <Own extends object>(defaults: Own, settings: Settings): Own =>
  Object.fromEntries(
    Object.entries(defaults).map(([key, fallback]) => [key, settings[key] ?? fallback]),
  ) as Own;

/** Obsidian sees nothing in a folder whose name starts with a dot, and `..` leads out of the vault. */
const isOutOfSight = (folder: string) => /(^|[/\\])\s*\.(?![/\\]|$)/.test(folder);

/** What is wrong with a folder for new notes, if anything. It must work on every device, and in a link. */
export function checkFolder(folder: string): string | undefined {
  if (isOutOfSight(folder))
    return 'A folder’s name can’t start with a dot: Obsidian wouldn’t see the notes in it.';
  const [mark] = /[\\:*?"<>|#^[\]]/.exec(folder) ?? [];
  if (mark) return `A folder’s name can’t hold “${mark}”.`;
  const [, device] = /(?:^|\/)\s*(con|prn|aux|nul|com\d|lpt\d)\s*(?:[./]|$)/i.exec(folder) ?? [];
  if (device) return `A folder’s name can’t be “${device}”: Windows keeps that for itself.`;
  if (/\.md\s*(\/|$)/i.test(folder)) return 'A folder’s name can’t end in “.md”, as a note’s does.';
  return /[. ]\/|\.$/.test(folder.trim()) ? 'A folder’s name can’t end in a dot or a space.' : undefined;
}

/** Stored settings over the defaults. A value that can't work gives way; an unknown one is kept. */
export function readSettings(stored: object | undefined, gameDefaults: SettingValues = {}): Settings {
  const settings: Record<string, unknown> = { ...stored };
  for (const [key, fallback] of Object.entries({ ...gameDefaults, ...DEFAULT_SETTINGS })) {
    if (typeof settings[key] !== typeof fallback) settings[key] = fallback;
  }
  for (const key of ['characterFolder', 'sceneFolder', 'sessionFolder'] as const) {
    if (isOutOfSight(settings[key] as string)) settings[key] = DEFAULT_SETTINGS[key];
  }
  return settings as Settings;
}
