// A character's Morale conditions: filling boxes, and clearing them.
import type { Term } from '../../../engine/total';
import type { Combatant } from './notes';
import { CONDITIONS, DEGREES_A_LEVEL, type Condition } from './tables';

export const filled = (sheet: Combatant, { id }: Condition): number => sheet[`morale_${id}`];

/** What holds each environmental box of a row. */
export const sourcesOfRow = (sheet: Combatant, condition: Condition): string[] =>
  sheet[`morale_${condition.id}_held`].slice(0, filled(sheet, condition));

export const sourcesOf = (sheet: Combatant): string[] => [
  ...new Set(CONDITIONS.flatMap((condition) => sourcesOfRow(sheet, condition))),
];

/** The boxes of a row that no place or aura holds. */
export const recoverable = (sheet: Combatant, condition: Condition): number =>
  filled(sheet, condition) - sourcesOfRow(sheet, condition).length;

export const worstOf = (sheet: Combatant): Condition | undefined =>
  CONDITIONS.findLast((condition) => filled(sheet, condition));

/** `3 Unnerved, 1 Shaken`, or `no conditions`. */
export const describeTrack = (sheet: Combatant): string =>
  CONDITIONS.filter((condition) => filled(sheet, condition))
    .map((condition) => (condition.cap > 1 ? `${filled(sheet, condition)} ` : '') + condition.name)
    .join(', ') || 'no conditions';

export const skillPenalties = (sheet: Combatant): Term[] =>
  CONDITIONS.map((condition) => ({
    label: condition.name,
    value: condition.skills * filled(sheet, condition),
  })).filter(({ value }) => value);

/** An NDV below 0 gives none. */
export const conditionFor = (ndv: number): Condition | undefined =>
  CONDITIONS.findLast(({ from }) => ndv >= from);

/** The first row with room, from this one up. There is none past a filled Demoralized. */
export const rowWithRoom = (sheet: Combatant, least: Condition): Condition | undefined =>
  CONDITIONS.find((condition) => condition.from >= least.from && filled(sheet, condition) < condition.cap);

export function setRow(
  sheet: Combatant,
  condition: Condition,
  count: number,
  held = sourcesOfRow(sheet, condition),
) {
  sheet[`morale_${condition.id}`] = count;
  sheet[`morale_${condition.id}_held`] = held.slice(0, count);
}

/** With a `source`, the box is environmental. Returns the row that was filled. */
export function fillBox(sheet: Combatant, least: Condition, source?: string): Condition | undefined {
  const row = rowWithRoom(sheet, least);
  if (row) setRow(sheet, row, filled(sheet, row) + 1, sourcesOfRow(sheet, row).concat(source ?? []));
  return row;
}

export const levelsFor = (degrees: number): number => 1 + Math.floor(degrees / DEGREES_A_LEVEL);

/** Moves each recoverable box down. If environmental boxes fill its new row, it takes the next worse row with room. */
export function shiftDown(sheet: Combatant, levels: number): void {
  CONDITIONS.forEach((condition, level) => {
    const moving = recoverable(sheet, condition);
    const lower = CONDITIONS[level - levels];
    setRow(sheet, condition, filled(sheet, condition) - moving);
    for (let i = 0; lower && i < moving; i++) fillBox(sheet, lower);
  });
}

/** The boxes stay filled, but can now be recovered. */
export function release(sheet: Combatant, source: string): void {
  for (const condition of CONDITIONS) {
    const held = sourcesOfRow(sheet, condition).filter((holder) => holder !== source);
    setRow(sheet, condition, filled(sheet, condition), held);
  }
}
