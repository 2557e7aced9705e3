import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bonded, openCore } from './relations';
import { createRelations } from '../../../../src/games/intrigue/relations/relations';

const court = () =>
  openCore({
    'Party/Ana.md': `${bonded({ Bo: 1, Cy: 3, Émile: 0 })}#hero/tired`,
    'Party/Bo.md': bonded({ Ana: 2 }, 'leverage:\n  - over: "[[Cy]]"\n    secret: Debts\n'),
    'Cy.md': 'No properties.',
  });

it('picks by character, folder or tag, in each direction', async () => {
  const { select } = await court();
  const pairs = (query) =>
    select({ kind: 'bonds', ...query }).ties.map((tie) => tie.holderName + tie.targetName);
  const characters = ['Party/Ana.md'];
  expect(pairs({ characters })).toEqual(['anabo', 'anacy', 'boana']);
  expect(pairs({ characters, direction: 'held', spent: true })).toEqual(['anabo', 'anacy', 'anaemile']);
  expect(pairs({ tags: ['Hero'], direction: 'over' })).toEqual(['boana']);
  expect(pairs({ tags: ['#her'] })).toEqual([]);
  expect(pairs({ folders: ['party'], direction: 'between' })).toEqual(['anabo', 'boana']);
  expect(pairs({ order: 'rating' })).toEqual(['anacy', 'boana', 'anabo']);
  expect(pairs({ order: 'target' })).toEqual(['boana', 'anabo', 'anacy']);
});

it('sorts names as a reader would', async () => {
  const { select } = await openCore({ 'A.md': bonded({ Zed: 1, 'Guard 10': 1, 'guard 9': 1, Émile: 1 }) });
  const names = select().ties.map(({ target }) => target.replace('unwritten:', ''));
  expect(names).toEqual(['Émile', 'guard 9', 'Guard 10', 'Zed']);
});

it('counts a note as a character while it is at either end of a tie', async () => {
  const { core, write, remove } = await court();
  await remove('Party/Ana.md');
  expect(core.service(createRelations).isCharacter('Cy.md')).toBe(true);
  await write('Party/Bo.md', bonded({ Ana: 2 }));
  expect(core.service(createRelations).isCharacter('Cy.md')).toBe(false);
});

it('reports a broken note only where it held or is held', async () => {
  const { select, write } = await court();
  const troubled = (ref) => select({ characters: [ref] }).troubled.map(({ path }) => path);
  await write('Di.md', '---\npool: 3\n---\n');
  await write('Cy.md', '---\nat: [[Harbour]] now\n---\n');
  expect(troubled('Party/Ana.md')).toEqual(['Cy.md']);
  await write('Party/Bo.md', '---\nbonds: [\n---\n');
  expect(troubled('Party/Ana.md')).toEqual(['Cy.md', 'Party/Bo.md']);
  expect(troubled('Di.md')).toEqual([]);
});

it('agrees with a fresh index after any run of edits and deletions', async () => {
  const name = fc.constantFrom('Ana', 'Bo', 'Cy', 'Di');
  const step = fc.tuple(name, fc.option(fc.dictionary(name, fc.nat(5), { minKeys: 1 }), { freq: 3 }));
  const queries = [{}, { order: 'rating', spent: true }, { order: 'target' }, { characters: ['Bo.md'] }];
  const agrees = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
    const kept = await openCore({});
    for (const [holder, bonds] of steps) {
      queries.forEach(kept.select);
      await (bonds ? kept.write(`${holder}.md`, bonded(bonds)) : kept.remove(`${holder}.md`));
    }
    const fresh = await openCore(Object.fromEntries(kept.vault.files));
    expect(queries.map(kept.select)).toEqual(queries.map(fresh.select));
  });
  await fc.assert(agrees, { seed: 4, numRuns: 40 });
});
