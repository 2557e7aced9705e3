import { seededDice } from '../../../src/dice/random';
import { requestIn } from '../../../src/notes/rolls/find-rolls';
import { drawFrom } from '../../../src/play/tables/draw';
import { chancesOf, openTable } from '../../../src/play/tables/open-table';
import { scopeOf } from '../../dice/support';
import { launch, memoryVault } from '../memory-vault';

export const markdown = (...rows) =>
  [
    rows[0],
    rows[0]
      .split('|')
      .map(() => '---')
      .join('|'),
    ...rows.slice(1),
  ]
    .map((row) => `| ${row} |`)
    .join('\n');

/** Rolls are written in `Home.md`, which has `luck: 2`. */
export async function tablesIn(files) {
  const vault = memoryVault({ 'Home.md': '', ...files });
  const sources = { ...(await launch(vault, [])), readNote: vault.read, scopeOf: () => scopeOf({ luck: 2 }) };
  const drawOf = (code) => requestIn(/^(roll|dice)/.test(code) ? code : `roll: ${code}`).draw;
  const open = (code) => openTable(sources, drawOf(code), 'Home.md');
  const seeded = seededDice(7);
  return {
    vault,
    open,
    draw: async (code, dice = seeded) => (await drawFrom(sources, drawOf(code), 'Home.md', dice)).text,
    /** In percent, by result. */
    chances: async (code) =>
      Object.fromEntries(
        chancesOf(await open(code)).map(({ text, chance }) => [text, +(chance * 100).toFixed(1)]),
      ),
  };
}
