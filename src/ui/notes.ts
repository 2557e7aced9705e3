import type { Listed } from '../play/catalogue';
import type { Cast } from '../play/scenes';
import type { Kind } from '../rules/properties';
import { isUnwritten, type Ref } from '../rules/ref';

export const hasProblems = ({ broken, problems }: Pick<Listed, 'broken' | 'problems'>): boolean =>
  Boolean(broken || problems.length);

/** The notes to read for these people. Someone quick has none. */
export const notesFor = (kind: Kind, refs: Ref[]): Cast =>
  refs.flatMap((ref) => (isUnwritten(ref) ? [] : [[kind, ref]]));
