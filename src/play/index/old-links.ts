// Obsidian indexes no link in code, so after a rename only a note's text says whether it had one by then.
import type { LinkResolver } from './link-resolver';
import type { Pause } from '../background';
import type { Vault } from '../vault';

const READS_AT_ONCE = 20;

/** Reads the notes that haven't been read since the plugin started. It gives up once `wanted` says no. */
export async function findOldLinks(
  vault: Vault,
  resolver: LinkResolver,
  pause: Pause,
  wanted: () => boolean,
) {
  async function read(path: string): Promise<void> {
    const text = await vault.read(path).catch(() => '');
    // One that was renamed meanwhile has its turn in the next pass.
    if (vault.exists(path)) resolver.readText(path, text);
  }

  for (let paths = resolver.unchecked(); paths.length; paths = resolver.unchecked()) {
    for (let i = 0; i < paths.length; i += READS_AT_ONCE) {
      await Promise.all(paths.slice(i, i + READS_AT_ONCE).map(read));
      await pause();
      if (!wanted()) return;
    }
  }
}
