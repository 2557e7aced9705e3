// Short ways to write the commonest steps, modifiers and rows.
import type { Modifier, Procedure, Status, Step, Whom } from '../rows';

export const apply = (id: string | string[], to: Whom = 'self'): Step => ({ do: 'apply', status: id, to });
export const slights = (amount: number, to: Whom = 'self'): Step => ({ do: 'slights', amount, to });
export const bond = (amount: number, to: Whom = 'self'): Step => ({ do: 'bond', amount, to });
export const mood = (amount: number): Step => ({ do: 'mood', amount });
export const run = (procedure: Procedure, to: Whom = 'self'): Step => ({ do: 'run', procedure, to });

export const adds = (to: Modifier['adds'], amount: number, ...when: string[]): Modifier => ({
  adds: to,
  amount,
  ...(when.length > 0 && { when }),
});
export const dice = (amount: number, ...when: string[]): Modifier => adds('dice', amount, ...when);

export const status = (id: string, name: string, text: string, more?: Partial<Status>): Status => ({
  id,
  name,
  text,
  ...more,
});
