import type { NoteLookup } from '../../play/services';

/** A row of any game's tables, ready to read. */
export interface RuleTopic {
  name: string;
  /** What sort of row it is. */
  kind: string;
  /** Its text comes first. */
  lines: string[];
}

/** A game's part of "Look up a rule". */
export interface Reference {
  name: string;
  topics: (lookup: NoteLookup, near: string) => RuleTopic[];
}

export const entries = <Row extends { name: string; text?: string; id?: string }>(
  kind: string,
  rows: readonly Row[],
  more: (row: Row, index: number) => unknown[] = () => [],
): RuleTopic[] =>
  rows.map((row, index) => ({
    name: row.name,
    kind,
    lines: [row.text, ...more(row, index), row.id && `Id: ${row.id}`].filter(
      (line): line is string => typeof line === 'string' && line !== '',
    ),
  }));
