// Other games use `focus`, `dc` or `heart` too. What else a note holds tells their values from our typos.

/** A value that a note gives under one of a kind's plain names. */
export interface Given {
  /** The declared stat or property. */
  name: string;
  /** Its name in the note, which may be another that it answers to. */
  written: string;
  raw: unknown;
  /** A list of entries isn't if it mixes links with words. */
  isReadable: boolean;
  /** For a list of entries: one has fields or a rating, as no other game writes them. */
  isSpelledOut?: boolean;
}

export interface Ownership {
  /** Another game's values. They are not read, and are no problem. */
  foreign: Given[];
  /** Names that are written with the prefix, since the plain one is taken or would change what the others mean. */
  reserved: string[];
  /** Names that other games use too. In a note of one, they are read but never written. */
  shared: string[];
  /** The values that are sure enough to make the note one of the kind, if they are marks. */
  sure: Given[];
  /** Whether the note was written for this game, so that a skill that it leaves out is 0. */
  isNative: boolean;
}

/** `others` are the note's names that the kind doesn't declare. */
export type Judge = (given: Given[], others: ReadonlySet<string>) => Ownership;

/** D&D, Pathfinder, Savage Worlds and their kin have these, and none of our games does. */
const OTHER_GAMES_STATS = [
  ...'strength dexterity constitution intelligence wisdom charisma str dex con int wis cha'.split(' '),
  ...'ac armor_class cr hit_dice abilitymods reflex smarts vigor parry intellect iron'.split(' '),
];

const isDie = ({ raw }: Given) => typeof raw === 'string' && /^\s*\d*d\d+\s*([+-]\s*\d+)?\s*$/i.test(raw);

/** A sentence or a link is never a mistyped number. */
export const isProse = ({ raw }: Given): boolean =>
  typeof raw === 'string' && /\S+\s+\S+\s+\S|\[\[/.test(raw.slice(0, 200));

/** A die or a modifier, as other games rate their stats. */
export const isOtherScale = (value: Given): boolean =>
  !value.isReadable && (isDie(value) || Number.isInteger(Number(value.raw)));

export const showsOtherGame = (given: Given[], others: ReadonlySet<string>): boolean =>
  OTHER_GAMES_STATS.some((name) => others.has(name)) || given.filter(isDie).length > 1;

export const namesOf = (given: Given[]): string[] => [...new Set(given.map(({ name }) => name))];

/** A bad value under one of `shared` is a typo only beside a good one under another, or under one of `vouching`. */
export const sharing =
  (shared: string[], vouching: string[] = []): Judge =>
  (given, others) => {
    const family = [...shared, ...vouching];
    const isOtherGame = showsOtherGame(given, others);
    const isVouched = ({ name }: Given) =>
      given.some(
        (other) =>
          other.isReadable &&
          other.name !== name &&
          (isOtherGame ? vouching : family).includes(other.written),
      );
    const isShared = ({ written }: Given) => shared.includes(written);
    const foreign = given.filter(
      (value) =>
        isShared(value) && !value.isReadable && (isProse(value) || isDie(value) || !isVouched(value)),
    );
    return {
      foreign,
      reserved: foreign.length
        ? [...namesOf(foreign), ...family.filter((name) => !namesOf(given).includes(name))]
        : [],
      shared: [...namesOf(given.filter(isShared)), ...shared],
      sure: given.filter((value) => !isShared(value) || !(isOtherGame || foreign.includes(value))),
      isNative: !isOtherGame && !foreign.length,
    };
  };
