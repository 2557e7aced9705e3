// What notes' texts say of their stats. Obsidian caches none of it, so a text is read when its note is wanted.
import { dequal } from 'dequal/lite';
import { readBody, type Body } from '../notes/read-body';
import type { Vault } from './vault';

const NO_TEXT: Body = { layers: [], isMisplaced: false };

/** `heard` is told of each text that arrives, and whether it says anything new. */
export function createBodies(vault: Vault, heard: (path: string, isNews: boolean) => void) {
  const known = new Map<string, Body>();
  const reading = new Map<string, Promise<void>>();

  /** Says whether it is news. */
  function take(path: string, text: string): boolean {
    const body = readBody(text);
    const isNews = !dequal(body, known.get(path) ?? NO_TEXT);
    reading.delete(path);
    known.set(path, dequal(body, NO_TEXT) ? NO_TEXT : body);
    return isNews;
  }

  function read(path: string): Promise<void> {
    const read: Promise<void> = vault
      .read(path)
      .catch(() => '')
      .then((text) => {
        if (reading.get(path) === read) heard(path, take(path, text));
      });
    reading.set(path, read);
    return read;
  }

  const mayHaveText = (path: string) => (vault.cached?.(path) ?? 'properties') !== 'properties';
  const isRead = (path: string) => known.has(path) || !mayHaveText(path);

  return {
    of: (path: string): Body => known.get(path) ?? NO_TEXT,
    isRead,
    want: (path: string): Promise<void> | undefined =>
      reading.get(path) ?? (isRead(path) ? undefined : read(path)),

    changed(path: string, text?: string): void {
      if (text !== undefined) take(path, text);
      else if (!mayHaveText(path)) known.delete(path);
      else if (known.has(path) || reading.has(path)) void read(path);
    },

    forget(path: string): void {
      known.delete(path);
      reading.delete(path);
    },
  };
}
