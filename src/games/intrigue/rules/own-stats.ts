// Which of a note's stats are Intrigue's. The full form and the short form are each judged alone.
import {
  isOtherScale,
  isProse,
  namesOf,
  showsOtherGame,
  type Given,
  type Judge,
} from '../../../engine/ownership';

/** The attributes that social scenes read. */
export const SOCIAL = ['presence', 'cunning', 'wits', 'spirit', 'focus'];
/** Those of them that D&D, Pathfinder and Savage Worlds lack. */
const DISTINCTIVE = ['presence', 'cunning', 'wits'];
const TIES = ['bonds', 'leverage'];
/** Any note may have these, so they say nothing of its game. */
const GENERIC = ['tags', 'aliases', 'cssclasses', 'attributes', 'skills', 'stats'];

/** We read these, but so many notes have them that one with a single stat may be anything. */
const UNTELLING = ['faction', 'wants'];

const among = (names: string[], given: Given[]) => given.filter(({ name }) => names.includes(name));
const readable = (given: Given[]) => given.filter(({ isReadable }) => isReadable);
const unreadable = (given: Given[]) => given.filter(({ isReadable }) => !isReadable);
const countGood = (names: string[], given: Given[]) => namesOf(readable(among(names, given))).length;

export const ownStats =
  (attributes: string[], skills: string[], minor: string[]): Judge =>
  (given, others) => {
    const isOtherGame = showsOtherGame(given, others);
    const [full, short] = [among([...attributes, ...skills], given), among(minor, given)];
    const stats = [...full, ...short];
    // In a note with no other game's properties, even a single stat is ours.
    const isBare =
      [...others, ...namesOf(among(UNTELLING, given))].every((name) => GENERIC.includes(name)) &&
      !unreadable(stats).length;
    const isDistinctive = countGood(DISTINCTIVE, full) > 0;
    const isOnOtherScale = (value: Given) => !SOCIAL.includes(value.name) && isOtherScale(value);

    function hasFullForm(): boolean {
      if (isOtherGame) return isDistinctive && countGood(attributes, full) > 2;
      const meant = full.filter((value) => !isProse(value));
      if (isDistinctive) return isBare || namesOf(meant).length > 1;
      if (!countGood(SOCIAL, full) || full.some(isOnOtherScale)) return false;
      // Pathfinder has Focus and Fortitude.
      return isBare || namesOf(meant).filter((name) => name !== 'fortitude').length > 1;
    }
    const ownsFull = hasFullForm();
    const ownsShort = countGood(minor, short) > 1 || (isBare && countGood(['pool'], short) > 0);

    const isTypo = (value: Given) =>
      !isProse(value) &&
      (short.includes(value)
        ? ownsShort && !isOtherGame
        : ownsFull && !(isOtherGame && isOnOtherScale(value)));
    const isRead = (value: Given) =>
      !isOtherGame || (short.includes(value) ? ownsShort || ownsFull : isDistinctive);
    const isTheirList = ({ isSpelledOut, isReadable }: Given) =>
      !isSpelledOut && !ownsFull && !ownsShort && (isOtherGame || !(isReadable || isBare));
    const foreign = [
      ...stats.filter((value) => !(value.isReadable ? isRead(value) : isTypo(value))),
      ...among(TIES, given).filter(isTheirList),
      ...unreadable(among(['slights'], given)).filter((value) => isOtherGame || isProse(value)),
    ];
    const kept = namesOf([
      ...readable(among(['slights'], given)),
      ...among(TIES, given).filter((list) => list.isSpelledOut || (list.isReadable && !isTheirList(list))),
    ]);
    const shared = [...attributes, ...skills, ...minor, ...TIES, 'slights'].filter(
      (name) => !kept.includes(name),
    );

    /** A lone number may be the note's own, so it is read but never overwritten. */
    const isBorrowed = (value: Given) =>
      !isBare && !ownsFull && (short.includes(value) ? !ownsShort : !DISTINCTIVE.includes(value.name));
    /** Stats that we must not add: beside them, another game's would be read as our typos. */
    const absentBeside = (names: string[], isOwned: boolean) =>
      isOwned || !among(names, foreign).length ? [] : names.filter((name) => !namesOf(given).includes(name));

    const sure = given.filter(
      (value) =>
        !foreign.includes(value) && (full.includes(value) ? ownsFull : !short.includes(value) || ownsShort),
    );
    return {
      foreign,
      reserved: [
        ...namesOf([...foreign, ...stats.filter(isBorrowed)]),
        ...absentBeside([...attributes, ...skills], ownsFull),
        ...absentBeside(minor, ownsShort),
        // Plain stats would make the list ours.
        ...(among(TIES, foreign).length ? shared : []),
      ],
      shared,
      sure,
      isNative: ownsFull || (!isOtherGame && !among(skills, foreign).length && (isDistinctive || ownsShort)),
    };
  };
