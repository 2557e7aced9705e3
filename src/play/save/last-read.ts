// What each note said when play last read or wrote it, which tells a note back from the trash from a namesake.
import { digest } from '../journal/heads';
import type { Vault } from '../vault';

/** `saw` hears each text before play makes anything of it. */
export function rememberTexts(
  vault: Vault,
  isNote: (path: string) => boolean,
  saw: (path: string, text: string) => void,
) {
  const digests = new Map<string, string>();

  function keep(path: string, text: string): string {
    saw(path, text);
    if (isNote(path)) digests.set(path, digest(text));
    return text;
  }

  const watched: Pick<Vault, 'read' | 'process' | 'create'> = {
    read: async (path) => keep(path, await vault.read(path)),
    process: (path, change) => vault.process(path, (text) => keep(path, change(keep(path, text)))),
    create: (path, text) => vault.create(path, text).then(() => void keep(path, text)),
  };

  return {
    vault: Object.assign(Object.create(vault) as Vault, watched),
    lastRead: (path: string) => digests.get(path),
    changed: (path: string, text: string) => void (digests.has(path) && keep(path, text)),

    renamed(from: string, to: string): void {
      const known = digests.get(from);
      digests.delete(from);
      if (known) digests.set(to, known);
      else digests.delete(to);
    },
  };
}
