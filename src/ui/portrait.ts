import { kind, link } from '../engine/note-schema';
import type { Ref } from '../engine/ref';
import type { Host } from './host';

// A web address is no link, so it is never fetched.
const likeness = kind({ id: 'likeness', marks: [], properties: { portrait: link(), image: link() } });

const PICTURE = /\.(avif|bmp|gif|jpe?g|png|svg|webp)$/i;

/** The picture in the vault that a note's `portrait` or `image` names. It follows changes to the note. */
export function portraitUrl(host: Host, ref: Ref): string | undefined {
  const { portrait, image } = host.live.note(likeness, ref)?.sheet ?? {};
  return (
    [portrait, image].map((path) => path && PICTURE.test(path) && host.imageUrl(path)).find(Boolean) ||
    undefined
  );
}
