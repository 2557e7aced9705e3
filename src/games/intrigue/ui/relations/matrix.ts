import { compare, sortable, type Tie } from '../../relations/ties';
import { nameOf, type Ref } from '../../../../engine/ref';

export const inOrder = (refs: Ref[]): Ref[] =>
  [...new Set(refs)]
    .map((ref) => [sortable(nameOf(ref)), ref] as const)
    .sort((a, b) => compare(a[0], b[0]) || compare(a[1], b[1]))
    .map(([, ref]) => ref);

const MOST_IN_A_SQUARE = 12;

/** Holders down the side, targets along the top. A small cast is on both, so that any Bond can be added. */
export function matrixOf(ties: Tie[], isWhole = true, byGroup?: (a: Ref, b: Ref) => number) {
  const holders = [...new Set(ties.map(({ holder }) => holder))];
  const arranged = (refs: Ref[]) => (byGroup ? inOrder(refs).sort(byGroup) : inOrder(refs));
  const targets = arranged(ties.map(({ target }) => target));
  const everyone = arranged([...holders, ...targets]);
  const isSmall = isWhole && everyone.length <= MOST_IN_A_SQUARE;
  const cells = new Map(ties.map((tie) => [`${tie.holder}\n${tie.target}`, tie]));
  return {
    rows: isSmall ? everyone : holders,
    columns: isSmall ? everyone : targets,
    at: (holder: Ref, target: Ref) => cells.get(`${holder}\n${target}`),
  };
}
