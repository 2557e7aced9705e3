/**
 * `app.plugins.plugins.intrigue.api`. Notes are vault paths.
 * Bad input throws, or rejects with, an `Error` that names the cause.
 */
export interface IntrigueApi {
  character(path: string): Promise<CharacterInfo>;
  /** Resolves once the note is saved. A rating of 0 keeps the entry, as spent. */
  setBond(holder: string, target: string, rating: number): Promise<void>;
  addLeverage(holder: string, target: string, secret: string): Promise<void>;
  /** Stats come from `note`. */
  roll(expression: string, options?: { note?: string }): { total: number; faces: number[] };
  odds(expression: string, options?: { note?: string }): Odds;
  /** The log note is made if it doesn't exist. Anyone past the first two sides is neutral. */
  startScene(scene: { sides: string[][]; log: string }): Promise<Scene>;
}

export interface CharacterInfo {
  /** `undefined` when a stat that it needs is missing or unreadable. */
  face: number | undefined;
  slights: number;
  defenses: Record<'charm' | 'deceive' | 'persuade' | 'command' | 'invoke', number | undefined>;
  /** `with` and `over` are paths, or the link's text if no note has it. Spent ones are left out. */
  bonds: { with: string; rating: number; strained: boolean }[];
  leverage: { over: string; secret: string }[];
  /** Each names the property and the fix. */
  problems: string[];
}

export interface Odds {
  min: number;
  max: number;
  mean: number;
  chances: [value: number, p: number][];
}

export interface Scene {
  /** Plays one whole turn. If it rejects, nothing has changed. */
  act(turn: Turn): Promise<void>;
  /** Passes for whoever has not acted. This, `undo` and `end` resolve once the notes are saved. */
  endRound(): Promise<void>;
  undo(): Promise<void>;
  end(): Promise<void>;
}

export interface Turn {
  actor: string;
  action: 'engage' | 'defend' | 'observe' | 'recover' | 'shift' | 'silence';
  /** An Engage approach, or a Defend or Observe style. */
  approach?: string;
  /** By default the likely one. */
  target?: string;
  /** By default they are rolled. */
  faces?: number[];
  /** Effects by id, such as `command.slight`. */
  buy?: string[];
  choices?: Choices;
}
