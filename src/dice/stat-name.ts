/** One spelling for a stat or property, so that `Animal Handling` and `animal_handling` read alike. */
export const statName = (written: string): string =>
  written
    .normalize('NFC')
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '_');
