/**
 * `app.plugins.plugins.intrigue.api`. Notes are vault paths.
 * Bad input throws, or rejects with, an `Error` that names the cause.
 */
export interface IntrigueApi {
  character(path: string): Promise<CharacterInfo>;
  /** Resolves once the note is saved. A rating of 0 keeps the entry, as spent. */
  setBond(holder: string, target: string, rating: number): Promise<void>;
  addLeverage(holder: string, target: string, secret: string): Promise<void>;
  /** What is still open in that note's campaign. `holder` is the path of the note that records it. */
  looseEnds(path: string): Promise<{ kind: string; holder: string; text: string }[]>;
  /** Makes or adopts the note, with its campaign's next number, and resets the once-a-session limits. */
  startSession(session: { note: string }): Promise<void>;
  /** The note's recorded changes, oldest first. `source` is the note that holds the line. */
  history(path: string): Promise<{ text: string; with?: string; session?: number; source: string }[]>;
  /** The five best chains of Bonds and tokens from any of `from` to `to`, best first, each with both ends. */
  routes(from: string[], to: string): Promise<string[][]>;
  /** Plain Markdown for that character's player, with only what the character knows. */
  handout(path: string): Promise<string>;
  /** Stats come from `note`. */
  roll(expression: string, options?: { note?: string }): { total: number; faces: number[] };
  odds(expression: string, options?: { note?: string }): Odds;
  /** `link` is written as in a roll, such as `[[Loot#Gems]]|Value`. A gap or an overlap in the ranges rejects. */
  table(link: string, options?: { note?: string }): Promise<RandomTable>;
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

export interface RandomTable {
  rows: { text: string; chance: number }[];
  /** Draws from the table as it is then, and gives Markdown. */
  roll(): Promise<string>;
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
  state(): SceneState;
  /** The move that the plugin would make. It changes nothing. */
  suggest(actor: string): Promise<Turn & { reason: string }>;
  /** Plays that move, as one undo. If another player has to choose and `choices` doesn't say, it rejects. */
  play(actor: string, choices?: Choices): Promise<void>;
  /** Passes for whoever has not acted. This, `undo` and `end` resolve once the notes are saved. */
  endRound(): Promise<void>;
  undo(): Promise<void>;
  end(): Promise<void>;
}

export interface SceneState {
  round: number;
  /** Above 0 it favours the first side. */
  momentum: number;
  /** In the order of play. Side 2 is the neutrals, and conditions are ids such as `ashamed`. */
  seats: {
    path: string;
    side: number;
    slights: number;
    face?: number;
    acted: boolean;
    faltered: boolean;
    conditions: string[];
  }[];
}

export interface Turn {
  actor: string;
  action: 'engage' | 'defend' | 'observe' | 'recover' | 'shift' | 'silence' | 'pass';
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

/** Names may be in any case. A person is a path or a name. A list answers the same question several times. */
export interface Choices {
  intent?: string;
  condition?: string | string[];
  ally?: string | string[];
  attacker?: string | string[];
  /** The buyer or the target, for an effect that can go to either. */
  recipient?: string | string[];
  /** The third person of a redirected Slight, or of a suspicion. */
  other?: string;
  /** For narration, a secret or a vow. */
  words?: string;
  /** A Falter reaction, or `resist`. */
  reaction?: string | string[];
  breakdown?: string;
  trauma?: string | string[];
  fallout?: string | string[];
  /** How each side of a Fallout rolls. */
  approaches?: string | string[];
  /** What Shift Focus costs: `slight` or `success`. */
  strain?: string;
  /** What buys off a hesitation: the person of a Bond, the secret of a token, or `waive`. */
  pay?: string;
  /** Offers by name, such as `slight`, `bond`, `leverage` or `ashamed`. */
  accept?: string[];
  /** Abilities by name, the actor's or the target's. Each is used at its moment. */
  abilities?: string[];
  decline?: string[];
  /** Faces for the rolls that follow from the turn, such as a spiritual test. */
  rolls?: number[][];
  /** Waives what an effect requires of its target, and lets an Engage reach someone who has Faltered. */
  anyway?: boolean;
}
