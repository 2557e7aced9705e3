// Obsidian indexes no link in code, so after a rename only a note's text says whether it had one by then.
import type { Places } from './places';
import type { Pause } from './slices';
import type { Vault } from './vault';

const READS_AT_ONCE = 20;

/** Reads the notes that haven't been read since the plugin started. It gives up once `wanted` says no. */
export async function findOldLinks(vault: Vault, places: Places, pause: Pause, wanted: () => boolean) {
  async function read(path: string): Promise<void> {
    const text = await vault.read(path).catch(() => '');
    // One that was renamed meanwhile has its turn in the next pass.
    if (vault.exists(path)) places.readText(path, text);
  }

  for (let paths = places.unchecked(); paths.length; paths = places.unchecked()) {
    for (let i = 0; i < paths.length; i += READS_AT_ONCE) {
      await Promise.all(paths.slice(i, i + READS_AT_ONCE).map(read));
      await pause();
      if (!wanted()) return;
    }
  }
}
