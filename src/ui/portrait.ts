import { kind, link } from '../rules/properties';
import type { Ref } from '../rules/ref';
import type { Host } from './host';

const likeness = kind({ id: 'likeness', marks: [], properties: { portrait: link(), image: link() } });

/** The picture that a note's `portrait` or `image` links to. It follows changes to the note. */
export function portraitUrl(host: Host, ref: Ref): string | undefined {
  const { portrait, image } = host.live.note(likeness, ref)?.sheet ?? {};
  const picture = portrait ?? image;
  return picture ? host.imageUrl(picture) : undefined;
}
