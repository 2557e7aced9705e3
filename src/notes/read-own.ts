// Gathers what a note gives a kind, from its properties and then from elsewhere, leaving out other games' values.
import { showsOtherGame, type Given, type Ownership } from '../rules/ownership';
import type { Kind, ScalarShape } from '../rules/properties';
import type { NoteContext } from './context';
import type { Layer } from './read-body';
import { creatureLists } from './read-statblock';
import { isListed, readNumber, readScalar } from './read-value';
import {
  arrange,
  declaredName,
  findSlots,
  isEmpty,
  isRecord,
  knownStat,
  vocabulary,
  type Found,
} from './slots';

type Sighted = Given & { found: Found };

function isReadable(kind: Kind, { meaning, slot: { raw } }: Found): boolean {
  const shape = kind.properties[meaning?.property ?? ''];
  const reads = (as: ScalarShape, value = raw) => readScalar(as, value, { resolve: String }) !== undefined;
  if (!shape || shape.type === 'entries') return true;
  if (shape.type === 'list')
    return (isListed(raw) ? raw : [raw]).every((item) => isEmpty(item) || reads(shape.of, item));
  if (shape.type !== 'stats') return reads(shape);
  const range = knownStat(shape, meaning?.stat ?? '');
  return !range || reads({ ...range, type: 'whole' });
}

function judge(kind: Kind, all: Found[]) {
  const others = new Set<string>();
  const given: Sighted[] = [];
  for (const found of all) {
    const { written, meaning, slot } = found;
    if (isEmpty(slot.raw) || meaning?.isPrefixed) continue;
    if (!meaning) others.add(written);
    else
      given.push({
        name: declaredName(found),
        written,
        raw: slot.raw,
        isReadable: isReadable(kind, found),
        found,
      });
  }
  const ownership: Ownership = kind.judge?.(given, others) ?? {
    foreign: [],
    reserved: [],
    sure: given,
    isNative: true,
  };
  const foundAs = (values: Given[]) => (values as Sighted[]).map(({ found }) => found);
  return {
    ...ownership,
    isOtherGame: showsOtherGame(given, others),
    foreign: foundAs(ownership.foreign),
    sure: foundAs(ownership.sure),
  };
}

/** Only numbers are read from outside the properties. */
function foundIn(kind: Kind, { source, values }: Layer, names: NoteContext['names']): Found[] {
  const meanings = vocabulary(kind, names);
  return values.flatMap(([written, slot]) => {
    const meaning = meanings.get(written);
    const isNumber = meaning ? meaning.nests && !isEmpty(slot.raw) : !isRecord(slot.raw);
    return isNumber ? { written, meaning, slot: { ...slot, source } } : [];
  });
}

export function gather(
  kind: Kind,
  data: Record<string, unknown>,
  names: NoteContext['names'],
  body: Layer[] = [],
) {
  const properties = findSlots(kind, data, names);
  const layers = [{ source: 'statblock' as const, values: creatureLists(data) }, ...body]
    .filter(({ values }) => values.length)
    .map((layer) => foundIn(kind, layer, names));
  // The text never changes what the properties mean, since it is read later than they are.
  const alone = judge(kind, properties);
  const whole = layers.length ? judge(kind, [properties, ...layers].flat()) : alone;

  const own = properties.filter((found) => !alone.foreign.includes(found));
  const isGiven = ({ meaning, slot }: Found) =>
    meaning ? !isEmpty(slot.raw) : readNumber(slot.raw) !== undefined;
  for (const layer of layers) {
    const taken = new Set(own.filter(isGiven).map(declaredName));
    for (const found of layer)
      if (!taken.has(declaredName(found)) && !whole.foreign.includes(found)) own.push(found);
  }
  const prefixed = own.filter(({ meaning, slot }) => meaning?.isPrefixed && !isEmpty(slot.raw));
  const shown = new Set([...alone.foreign, ...whole.foreign.filter(({ slot }) => slot.source)]);
  return {
    located: arrange(own),
    foreign: [...shown],
    // A new plain stat would make another game's values in the text look like our typos, too.
    reserved: [
      ...alone.reserved,
      ...whole.reserved.filter(
        (name) => !own.some((found) => !found.slot.source && declaredName(found) === name),
      ),
    ],
    sure: [...alone.sure, ...whole.sure, ...prefixed],
    isNative: whole.isNative,
    isOtherGame: whole.isOtherGame || shown.size > 0,
  };
}
