import { settingsIn, type Settings } from '../../../play/settings';
import type { NoteSchema } from '../../../engine/note-schema';
import { PREFIX, spelling } from '../../../notes/sheet/locate';
import { prepared } from '../rules/prepared';
import type { Feature } from '../../../ui/feature';
import { PROPERTY_DEFAULTS, RENAMABLE } from '../property-names';

const OBSIDIANS = ['tags', 'aliases', 'cssclasses', 'publish'];

const namesIn = ({ properties }: NoteSchema): string[] =>
  Object.entries(properties).flatMap(([name, shape]) =>
    shape.type === 'stats' ? Object.keys(shape.known) : [name, ...(shape.also ?? [])],
  );

/** For the settings that rename a property: two facts under one name would overwrite each other. */
export const checkProperty =
  (own: keyof typeof RENAMABLE) =>
  (text: string, settings: Settings, features: Feature[]): string | undefined => {
    const name = spelling(text.trim());
    if (!name) return 'Give the property a name.';
    const others = Object.entries(settingsIn(PROPERTY_DEFAULTS, settings)).flatMap(([key, chosen]) =>
      key === RENAMABLE[own] ? [] : spelling(chosen),
    );
    const kinds = features.flatMap(({ game, kinds = [] }) => [
      ...kinds,
      ...(game?.system.kinds ?? []),
      prepared,
    ]);
    const ours = [...others, ...kinds.flatMap(namesIn).filter((used) => used !== own)];
    const user =
      ours.includes(name) || name.startsWith(PREFIX) ? 'Intrigue' : OBSIDIANS.includes(name) && 'Obsidian';
    return user ? `${user} already uses “${name}” for something else. Choose another name.` : undefined;
  };
