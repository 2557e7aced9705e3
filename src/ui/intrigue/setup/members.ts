import { copyOf } from '../../../play/intrigue/cast';
import type { Desk } from '../../../play/desk';
import { MINOR_NPC, type Character } from '../../../rules/intrigue/character';
import type { Prepared } from '../../../rules/intrigue/prepared';
import type { Side } from '../../../rules/intrigue/scene';
import { isUnwritten, type Ref } from '../../../rules/ref';
import { extraCopy, quickNpc } from './newcomer';

/** Someone in a scene that hasn't started. */
export interface Member {
  ref: Ref;
  side: Side;
  /** The note that an extra copy takes its numbers from. */
  original?: Ref;
  /** A quick NPC's numbers. */
  stats?: Character['stats'];
  hidden?: boolean;
  /** Starts without the Slights that they carried over. */
  afresh?: boolean;
}

/** Adding the same note again adds an extra copy of it. */
export function withMember(desk: Desk, members: Member[], ref: Ref, side: Side): Member[] {
  const present = members.map((member) => member.ref);
  const source = isUnwritten(ref) ? { stats: MINOR_NPC } : { original: ref };
  const isCopy = present.includes(ref);
  const newcomer = isCopy ? { ref: copyOf(desk, ref, present), ...source } : { ref, stats: source.stats };
  return [...members, { ...newcomer, side }];
}

export const membersOf = (desk: Desk, { side_a, side_b, neutrals }: Prepared): Member[] =>
  [side_a, side_b, neutrals].reduce<Member[]>(
    (members, refs, side) => refs.reduce((all, ref) => withMember(desk, all, ref, side as Side), members),
    [],
  );

export function sheetOfMember(
  { ref, original, stats }: Omit<Member, 'side'>,
  noted: (path: Ref) => Character | undefined,
): Character {
  const source = noted(original ?? ref);
  return stats || !source ? quickNpc(stats) : original ? extraCopy(source) : source;
}
