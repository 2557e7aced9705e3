import { dequal } from 'dequal/lite';

/** One difference between two states. It undoes itself when read backwards. */
export interface Patch {
  path: string[];
  before?: unknown;
  after?: unknown;
}

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/** A list that grows or shrinks is replaced whole, so no patch depends on another's indices. */
const sameShape = (before: Branch, after: Branch) =>
  Array.isArray(before) ? Array.isArray(after) && before.length === after.length : !Array.isArray(after);

/** To or from a phase that is only a name, one patch is shorter than one for each field. */
const sharesNothing = (before: Branch, after: Branch) =>
  typeof before.name === 'string' && [before, after].some((phase) => Object.keys(phase).length === 1);

export function patchesBetween(before: unknown, after: unknown, path: string[] = []): Patch[] {
  if (dequal(before, after)) return [];
  if (!isBranch(before) || !isBranch(after) || !sameShape(before, after) || sharesNothing(before, after))
    return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    patchesBetween(before[key], after[key], [...path, key]),
  );
}

/** What a patch replaces is in the state that it meets, so a journal leaves it out. */
export const withoutBefore = ({ path, after }: Patch): Patch => ({ path, after });

export const withBefore = (state: unknown, patch: Patch): Patch => ({
  ...patch,
  before: patch.path.reduce((branch, key) => (isBranch(branch) ? branch[key] : undefined), state),
});

/** A copy with the value at `path` replaced, or removed if it is `undefined`. The rest is shared. */
export function patched<Root>(root: Root, [key, ...rest]: string[], value: unknown): Root {
  if (key === undefined) return value as Root;
  const copy = (Array.isArray(root) ? [...(root as unknown[])] : { ...root }) as Branch;
  copy[key] = patched(copy[key], rest, value);
  if (copy[key] === undefined) delete copy[key];
  return copy as Root;
}
