import { kind, link, list, text, whole, type SheetOf } from '../../../engine/note-schema';

/** A scene as the GM prepares it in a note. A character who is listed twice gets an extra copy. */
export const prepared = kind({
  id: 'prepared_scene',
  marks: ['side_a', 'side_b', 'side_a_name', 'side_b_name'],
  properties: {
    side_a_name: text(),
    side_a: list(link()),
    side_b_name: text(),
    side_b: list(link()),
    neutrals: list(link()),
    /** Those of the cast whom the players don't see yet. */
    hidden_arrivals: list(link()),
    stakes: text(),
    round_scale: text(),
    social_terrain: text(),
    audience_mood: whole({ min: -3, max: 3 }),
  },
});

export type Prepared = SheetOf<typeof prepared>;
