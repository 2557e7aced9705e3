import { evaluateFormula, formulaStats } from '../../../dice/formula';
import { statName } from '../../../dice/stat-name';
import { memo } from '../../../engine/maps';
import { usingFormula } from '../../../engine/setting-formula';
import { refuse } from '../../../engine/system';
import type { Approach, Effect, Homebrew, Pairing, RolledAction, Status, StatusTable, Step } from './rows';
import { DEFAULT_INTRIGUE_SETTINGS, type IntrigueSettings } from './settings';
import { APPROACHES, PAIRINGS } from './tables/actions';
import { BREAKDOWNS, CONDITIONS } from './tables/conditions';
import { EFFECTS } from './tables/effects';
import { ENTANGLEMENTS, FALLOUT, MARKS, TRAUMAS } from './tables/lasting';
import { SETUPS } from './tables/setups';
import { TERRAINS } from './tables/terrains';

export interface Lookup<Row> {
  rows: Row[];
  /** By id or by name, in any case. */
  get(name: string): Row | undefined;
  /** The same, or a refusal that lists the valid ids. */
  need(name: string): Row;
}

/** A status with its lists filled in, and the table that it came from. */
export type StatusRow = Status &
  Required<Pick<Status, 'tags' | 'modifiers' | 'limits' | 'triggers' | 'traits' | 'blocks' | 'spurns'>> & {
    table: StatusTable;
  };

export type EffectRow = Effect & { approach: string; does: Step[] };

export interface Rulebook extends Record<StatusTable, Lookup<StatusRow>> {
  settings: IntrigueSettings;
  approaches: Lookup<Approach>;
  pairings: Lookup<Pairing>;
  effects: Lookup<EffectRow>;
  /** What a character can hold during a scene: conditions, setups and Breakdowns. */
  statuses: Lookup<StatusRow>;
  approachesTo(action: RolledAction): Approach[];
  effectsOf(approach: string): EffectRow[];
  faceStats(): string[];
  /** Takes a value for each of `faceStats`. */
  face(values: number[]): number;
  passiveDefense(attribute: number, skill: number): number;
}

/** Settings and homebrew as JSON text, which is the key of the Rulebook cache and survives copying a scene. */
export type Rules = string;

export const snapshotRules = (settings: Partial<IntrigueSettings> = {}, homebrew: Homebrew = {}): Rules =>
  JSON.stringify([settings, homebrew]);

export function withSettings(rules: Rules, change?: Partial<IntrigueSettings>): Rules {
  if (!change) return rules;
  const [settings, homebrew] = JSON.parse(rules) as [Partial<IntrigueSettings>, Homebrew];
  return snapshotRules({ ...settings, ...change }, homebrew);
}

export function lookup<Row extends { id: string; name?: string }>(what: string, rows: Row[]): Lookup<Row> {
  const index = new Map<string, Row | null>();
  for (const row of rows) if (row.name) index.set(row.name, row).set(statName(row.name), row);
  for (const row of rows) index.set(row.id, row).set(statName(row.id), row);
  function get(name: string): Row | undefined {
    let row = index.get(name);
    // Remember odd spellings and misses too: every roll looks up each name in a note again.
    if (row === undefined) index.set(name, (row = index.get(statName(String(name))) ?? null));
    return row ?? undefined;
  }
  const unknown = (name: string) =>
    refuse(`There is no ${what} "${name}". Choose from: ${rows.map((row) => row.id).join(', ')}.`);
  return { rows, get, need: (name) => get(name) ?? unknown(name) };
}

/** A homebrew row takes the place of the built-in one that has its id. */
const merged = <Row extends { id: string }>(builtIn: Row[], homebrew: Row[] = []): Row[] => [
  ...new Map([...builtIn, ...homebrew].map((row) => [row.id, row])).values(),
];

// Stats are small whole numbers, so two of them pack into one key.
const PACK = 1024;

function build(rules: Rules): Rulebook {
  const [chosen, homebrew] = JSON.parse(rules) as [Partial<IntrigueSettings>, Homebrew];
  const settings = { ...DEFAULT_INTRIGUE_SETTINGS, ...chosen };
  const statuses = (table: StatusTable, what: string, builtIn: Status[]) =>
    lookup(
      what,
      merged(builtIn, homebrew[table]).map((row): StatusRow => ({
        id: row.id,
        name: row.name,
        text: row.text,
        table,
        lasts: row.lasts,
        once: row.once,
        stacks: row.stacks,
        personal: row.personal,
        use: row.use,
        tags: row.tags ?? [],
        modifiers: row.modifiers ?? [],
        limits: row.limits ?? [],
        triggers: row.triggers ?? [],
        traits: row.traits ?? [],
        blocks: row.blocks ?? [],
        spurns: row.spurns ?? [],
      })),
    );
  const conditions = statuses('conditions', 'condition', CONDITIONS);
  const setups = statuses('setups', 'setup', SETUPS);
  const breakdowns = statuses('breakdowns', 'Breakdown', BREAKDOWNS);
  const approaches = merged(APPROACHES, homebrew.approaches);
  const effects = merged(EFFECTS, homebrew.effects).map((row) => ({
    ...row,
    approach: row.id.slice(0, row.id.indexOf('.')),
    does: row.does ?? [],
  }));

  let faceNames: string[] | undefined;
  const faceStats = () => (faceNames ??= usingFormula('Face', () => formulaStats(settings.faceFormula)));
  const face = memo((values: string) => {
    const stat = (name: string) => Number(values.split(',')[faceStats().indexOf(name)]);
    return Math.ceil(usingFormula('Face', () => evaluateFormula(settings.faceFormula, stat)));
  });
  const passiveDefense = memo((packed: number) => {
    const attribute = Math.round(packed / PACK);
    const halves: Record<string, number> = { attribute, skill: packed - attribute * PACK };
    const work = () => evaluateFormula(settings.passiveDefenseFormula, (name) => halves[name]);
    return Math.ceil(usingFormula('Passive Defense', work));
  });

  return {
    settings,
    approaches: lookup('approach', approaches),
    pairings: lookup('pairing', merged(PAIRINGS, homebrew.pairings)),
    effects: lookup('effect', effects),
    conditions,
    setups,
    breakdowns,
    statuses: lookup('status', merged([...setups.rows, ...breakdowns.rows], conditions.rows)),
    terrains: statuses('terrains', 'terrain', TERRAINS),
    traumas: statuses('traumas', 'trauma', TRAUMAS),
    marks: statuses('marks', 'mark', MARKS),
    fallout: statuses('fallout', 'Fallout', FALLOUT),
    entanglements: statuses('entanglements', 'entanglement', ENTANGLEMENTS),
    abilities: statuses('abilities', 'ability', []),
    approachesTo: memo((action: RolledAction) => approaches.filter((row) => row.action === action)),
    effectsOf: memo((approach: string) => effects.filter((row) => row.approach === approach)),
    faceStats,
    face: (values) => face(values.join()),
    passiveDefense: (attribute, skill) => passiveDefense(attribute * PACK + skill),
  };
}

const KEPT_RULEBOOKS = 16;
const rulebooks = new Map<Rules, Rulebook>();

export function rulebook(rules: Rules = snapshotRules()): Rulebook {
  let book = rulebooks.get(rules);
  if (!book) {
    // Typing a formula or a homebrew row makes a new Rulebook at every key.
    if (rulebooks.size >= KEPT_RULEBOOKS) rulebooks.clear();
    rulebooks.set(rules, (book = build(rules)));
  }
  return book;
}
