import { expect } from 'vitest';

/** Clicks a button by its whole name, or by a pattern. */
export const press = (within, name) =>
  within.getByRole('button', { name, exact: typeof name === 'string' }).click();

/** Fills a field and enters it. */
export async function type(within, label, text) {
  await within.getByLabel(label, { exact: true }).fill(String(text));
  await within.getByLabel(label, { exact: true }).press('Enter');
}

export const shows = (within, text) => within.getByText(text).first().waitFor();

/** Waits until a note has this text on disk. */
export const holds = (vault, path, text) => expect.poll(() => vault.read(path)).toContain(text);

export const lastNotice = (vault) => expect.poll(async () => (await vault.notices()).at(-1));

export const notesIn = async (vault, folder) =>
  (await vault.files()).filter((path) => path.startsWith(folder));
