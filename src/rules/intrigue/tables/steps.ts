// Short ways to write the commonest steps.
import type { Procedure, Step, Whom } from '../rows';

export const apply = (status: string | string[], to: Whom = 'self'): Step => ({ do: 'apply', status, to });
export const slights = (amount: number, to: Whom = 'self'): Step => ({ do: 'slights', amount, to });
export const bond = (amount: number, to: Whom = 'self'): Step => ({ do: 'bond', amount, to });
export const mood = (amount: number): Step => ({ do: 'mood', amount });
export const run = (procedure: Procedure, to: Whom = 'self'): Step => ({ do: 'run', procedure, to });
