// The aliases of the links in a note's properties. A sheet holds only whom each link means.
import type { NoteSchema } from '../../engine/note-schema';
import type { Ref } from '../../engine/ref';
import type { NoteContext } from '../context';
import { parseLink } from '../markdown/links';
import { fieldSlots, readItems } from './read-entries';
import { isWrapped, shapeOf, valuesOf } from './read-value';
import { locate, type FoundValue } from './locate';

export interface Mention {
  property: string;
  /** The key of the entry that holds the link, if one does. */
  key?: string;
  ref: Ref;
  alias?: string;
}

/** Every link in the declared properties of a note, in order. */
export function mentionsIn(kind: NoteSchema, data: Record<string, unknown>, context: NoteContext): Mention[] {
  const { properties } = locate(kind, data, context.names);

  const read = (foundValues: FoundValue[], place: Pick<Mention, 'property' | 'key'>) =>
    foundValues.flatMap(({ raw }) => {
      const link = parseLink(isWrapped(raw) ? raw[0] : raw);
      return link ? { ...place, ref: context.resolve(link.path), alias: link.alias } : [];
    });

  return Object.entries(kind.properties).flatMap(([property, shape]) => {
    const foundValues = properties.get(property) ?? [];
    if (shape.type === 'stats') return [];
    if (shape.type !== 'entries') {
      const of = shapeOf(shape);
      const values =
        of.type === 'link' ? foundValues.flatMap((foundValue) => valuesOf(of, foundValue, context)) : [];
      return read(values, { property });
    }
    const links = Object.keys(shape.fields).filter((field) => shape.fields[field]?.type === 'link');
    return readItems(shape, foundValues, context).flatMap(({ path, usual, key }) =>
      links.flatMap((field) => read(fieldSlots(shape, field, { path, raw: usual }), { property, key })),
    );
  });
}
