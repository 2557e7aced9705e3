// Gives a note's links the names that their notes have now.
import type { EntriesShape, Field, Kind } from '../rules/properties';
import { findBlock, lineEndAt } from './frontmatter';
import { parseLink } from './links';
import { fieldSlots, itemsIn } from './read-entries';
import { isListed, itemsOf, shapeOf } from './read-value';
import { isRecord, locate, type Slot } from './slots';
import { yamlEditor } from './yaml-editor';
import { parseYaml } from './yaml-parse';

/** `newName` gives the link text that should replace a link's path, if any. Aliases and headings stay. */
export function relinkSheet(
  text: string,
  kind: Kind,
  names: Record<string, string>,
  newName: (linkpath: string) => string | undefined,
): string {
  const block = findBlock(text);
  if (!block) return text;
  const editor = yamlEditor(parseYaml(text.slice(block.from, block.to)), lineEndAt(text, 0));

  function relinked(raw: unknown): unknown {
    const link = parseLink(raw);
    const name = link && newName(link.path);
    return name ? `[[${name}${/^\[\[[^|#]*([|#].*)\]\]$/.exec(link.text)?.[1] ?? ''}]]` : raw;
  }

  /** Each item in its place if they are a list, or else the whole value. */
  function replace(slot: Slot, items: Slot[], values: unknown[]): void {
    const changed = items.flatMap((item, i) => (item.raw === values[i] ? [] : { ...item, raw: values[i] }));
    if (isListed(slot.raw)) for (const { path, raw } of changed) editor.set(path, raw);
    else if (changed.length) editor.set(slot.path, values.length > 1 ? values : values[0]);
  }

  const holdsLinks = (field: Field) => shapeOf(field).type === 'link';

  function relinkField(slot: Slot): void {
    const items = itemsOf(slot);
    replace(
      slot,
      items,
      items.map(({ raw }) => relinked(raw)),
    );
  }

  function relinkEntries(shape: EntriesShape, slot: Slot): void {
    const linkFields = Object.entries(shape.fields).flatMap(([name, field]) =>
      holdsLinks(field) ? name : [],
    );
    const [key = ''] = shape.key;
    const items = itemsIn(shape, slot);
    const values = items.map(({ path, raw, usual }) => {
      if (usual === raw && isRecord(raw)) {
        linkFields.flatMap((name) => fieldSlots(shape, name, { path, raw })).forEach(relinkField);
        return raw;
      }
      // A shorthand is spelled out, as on any edit.
      const link = linkFields.includes(key) ? relinked(usual?.[key]) : usual?.[key];
      return link === usual?.[key] ? raw : { ...usual, [key]: link };
    });
    replace(slot, items, values);
  }

  for (const [property, slots] of locate(kind, editor.data(), names).properties) {
    const shape = kind.properties[property];
    if (shape?.type === 'entries') for (const slot of slots) relinkEntries(shape, slot);
    else if (shape && shape.type !== 'stats' && holdsLinks(shape)) slots.forEach(relinkField);
  }
  return text.slice(0, block.from) + editor.source() + text.slice(block.to);
}
