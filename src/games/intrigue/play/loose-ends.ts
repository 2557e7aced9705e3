import { phrase, plainText, plural, who, type Part } from '../../../engine/log';
import { nameOf, type Ref } from '../../../engine/ref';
import { scenePrep, type LooseEnd, type LooseKind } from '../../../play/campaign/loose-ends';
import { notesNear } from '../../../play/index/listed';
import type { NoteLookup } from '../../../play/services';
import { beliefEndings, falloutEndings, vowEndings, type Ending } from '../rules/lasting/endings';
import { character, type Character } from '../rules/notes';
import { prepared } from '../rules/prepared';
import { lastingEdit } from './cast';

const KINDS = {
  sworn_vows: { id: 'vow', heading: 'Vows', icon: 'scroll', scene: 'A vow comes due' },
  emotional_fallout: { id: 'fallout', heading: 'Fallout', icon: 'heart-crack', scene: 'Clearing the air' },
  leverage: { id: 'token', heading: 'Leverage', icon: 'key-round', scene: 'A quiet word' },
  slights: { id: 'slights', heading: 'Carried Slights', icon: 'bandage', scene: 'Wounded pride' },
  bonds: { id: 'strain', heading: 'Strained Bonds', icon: 'unlink', scene: 'Making amends' },
} satisfies Partial<Record<keyof Character, LooseKind>>;

const LIE: LooseKind = { id: 'lie', heading: 'Lies', icon: 'venetian-mask', scene: 'A second meeting' };

const ORDER = [KINDS.sworn_vows, KINDS.emotional_fallout, KINDS.leverage, LIE, KINDS.slights, KINDS.bonds];

interface Open {
  kind: LooseKind;
  property: keyof Character;
  key?: string;
  parts: Part[];
  /** Everyone in it but its holder. */
  others: Ref[];
  endings: () => Ending[];
}

const only = (label: string, command: Ending['command']) => () => [{ label, command }];

function* openOn(
  holder: Ref,
  sheet: Character,
  holdsVow: (ref: Ref, key: string) => boolean,
): Generator<Open> {
  const self = who(holder);
  const at = (property: keyof typeof KINDS, key?: string) => ({ kind: KINDS[property], property, key });

  for (const [key, vow] of Object.entries(sheet.sworn_vows)) {
    const { by, to, words, shared } = vow;
    // Both sheets record a vow, and it is listed once.
    if (vow.kept || vow.broken || (by !== holder && holdsVow(by, key))) continue;
    const parts = phrase`${who(by)} ${shared ? 'shares a vow with' : 'swore to'} ${who(to)}: “${words}”`;
    yield { ...at('sworn_vows', key), parts, others: [by, to], endings: () => vowEndings(vow) };
  }
  for (const [key, fallout] of Object.entries(sheet.emotional_fallout)) {
    if (fallout.resolved) continue;
    const { with: other, effect, words } = fallout;
    yield {
      ...at('emotional_fallout', key),
      parts: phrase`${self} with ${who(other)}: ${effect}${words && `, “${words}”`}`,
      others: [other],
      endings: () => falloutEndings(holder, fallout),
    };
  }
  for (const [key, { over, secret, burned, fake }] of Object.entries(sheet.leverage)) {
    if (burned) continue;
    yield {
      ...at('leverage', key),
      ...(fake && { kind: LIE }),
      parts: phrase`${self} holds ${fake ? 'false ' : ''}Leverage over ${who(over)}: “${secret}”`,
      others: [over],
      endings: only(fake ? 'It unravels' : 'Burn it', { type: 'dropLeverage', who: holder, over, secret }),
    };
  }
  for (const [key, held] of Object.entries(sheet.false_beliefs)) {
    if (held.exposed) continue;
    yield {
      kind: LIE,
      property: 'false_beliefs',
      key,
      parts: phrase`${self} believes ${who(held.from)}: “${held.belief}”`,
      others: [held.from],
      endings: () => beliefEndings(holder, held),
    };
  }
  if (sheet.slights) {
    yield {
      ...at('slights'),
      parts: phrase`${self} carries ${plural(sheet.slights, 'Slight')}`,
      others: [],
      endings: only('Clear the Slights', { type: 'setSlights', who: holder, slights: 0 }),
    };
  }
  for (const [key, { with: other, rating, strained }] of Object.entries(sheet.bonds)) {
    if (!strained || !rating) continue;
    yield {
      ...at('bonds', key),
      parts: phrase`The Bond ${rating} of ${self} with ${who(other)} is strained`,
      others: [other],
      endings: () => [
        { label: 'Mend it', command: { type: 'mendBond', who: holder, with: other } },
        { label: 'Break it', command: { type: 'breakBond', who: holder, with: other } },
      ],
    };
  }
}

/** Players stand on the first side. Between equals, the holder faces the other. */
function sceneOf({ noteIndex }: NoteLookup, people: Ref[]) {
  const isPc = (ref: Ref) => Number(noteIndex.note(character, ref)?.sheet.player ?? false);
  const [first = '', ...rest] = people.toSorted((a, b) => isPc(b) - isPc(a));
  const sides = rest.length || isPc(first) ? { side_a: [first], side_b: rest } : { side_b: [first] };
  return scenePrep(prepared, sides, 'intrigue-scene');
}

export function looseEnds(lookup: NoteLookup, near: string): LooseEnd[] {
  const notes = notesNear(lookup, character, near);
  const sheets = new Map(notes.map(({ path, sheet }) => [path, sheet]));
  function holdsVow(ref: Ref, key: string): boolean {
    return Boolean(sheets.get(ref)?.sworn_vows[key]);
  }

  const ends = notes.flatMap(({ path: holder, sheet }) =>
    [...openOn(holder, sheet, holdsVow)].map(({ others, endings, ...end }): LooseEnd => {
      const people = () => [...new Set([holder, ...others])];
      const resolution = ({ label, command }: Ending) => {
        const written = people().filter((ref) => lookup.notes.exists(ref));
        const title = `${label}: ${plainText(end.parts, nameOf)}`;
        return { label, edit: { ...lastingEdit(lookup, title, written, command), lenient: true } };
      };
      return {
        ...end,
        holder,
        schema: character,
        resolutions: () => endings().map(resolution),
        scene: () => sceneOf(lookup, people()),
      };
    }),
  );
  return ends.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}
