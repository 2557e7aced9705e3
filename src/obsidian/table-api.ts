import { DiceError } from '../dice/error';
import { fairDice } from '../dice/random';
import { refuse } from '../engine/system';
import { readRequest } from '../notes/rolls/request';
import { drawFrom } from '../play/tables/draw';
import { chancesOf, openTable } from '../play/tables/open-table';
import { tableSources } from '../ui/dice/rolling';
import type { Host } from '../ui/host';

/** A script sees only an error's message, so the fix goes into it. */
function withFix(error: unknown): never {
  if (error instanceof DiceError) error.message = `${error.message} ${error.fix}`.trim();
  throw error;
}

export async function tableForScript(host: Host, link: string, note = '') {
  // A path will do for a link, as everywhere else in the API.
  const draw =
    readRequest(link).draw ??
    readRequest(`[[${link}]]`).draw ??
    refuse(`"${link}" isn't a link to a table, such as [[Loot#Gems]].`);
  const home = host.followNote(note);
  const table = await openTable(tableSources(host), draw, note).catch(withFix);
  const problems = table.rolled?.problems ?? [];
  if (problems.length) refuse(`${table.path}: ${problems.slice(0, 5).join(' ')}`);
  return {
    rows: chancesOf(table),
    roll: async () => (await drawFrom(tableSources(host), draw, home(), fairDice).catch(withFix)).text,
  };
}
