import { expect, test } from 'vitest';
import { seededDice } from '../../../src/dice/random';
import { character } from '../../../src/games/intrigue/rules/notes';
import { bonded, openCore } from '../../games/intrigue/relations/relations';

const CAMPAIGN = '---\nintrigue_campaign: true\n---\n';
const PATHS = ['', 'East/', 'East/NPCs/', 'West/'].flatMap((folder) =>
  ['Ann', 'Bo', 'Cy'].map((name) => `${folder}${name}.md`),
);
const SEEDS = 12;
const HOLDERS = ['East/Holder.md', 'West/Holder.md', 'Holder.md'];

test.each([true, false])(
  'through any renames, repairs and restarts a Bond keeps its person, with links rewritten: %s',
  async (rewrites) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const dice = seededDice(seed);
      const oneOf = (items) => items[dice(items.length) - 1];
      const people = ['East/Ann.md', 'West/Ann.md', 'East/NPCs/Bo.md', 'Cy.md', 'West/Bo.md'];
      // A Bond's rating says whom it is with.
      let open = await openCore({
        'East/Campaign.md': CAMPAIGN,
        'West/Campaign.md': CAMPAIGN,
        ...Object.fromEntries(people.map((path) => [path, ''])),
        'East/Holder.md': bonded({ Ann: 1, Bo: 3, Cy: 4 }),
        'West/Holder.md': bonded({ Ann: 2, Cy: 4, Bo: 5 }),
        'Holder.md': bonded({ 'East/Ann': 1, 'West/Ann': 2, Cy: 4 }),
      });
      const steps = [];

      async function move() {
        const { vault } = open;
        const who = dice(people.length) - 1;
        const [from, to] = [people[who], oneOf(PATHS.filter((path) => !people.includes(path)))];
        const links = (text) => [...text.matchAll(/\[\[(.*?)\]\]/g)].map(([, link]) => link);
        const stale = HOLDERS.map((holder) =>
          links(vault.files.get(holder)).filter((link) => vault.resolve(link) === from),
        );
        steps.push(`${from} to ${to}`);
        people[who] = to;
        await open.move(from, to);
        for (const [i, holder] of rewrites ? HOLDERS.entries() : []) {
          const was = vault.files.get(holder);
          const text = stale[i].reduce(
            (now, link) => now.replace(`[[${link}]]`, `[[${vault.linkText(to)}]]`),
            was,
          );
          // Two links that end up with one text can't be told apart by anyone.
          if (new Set(links(text)).size === 3) await open.write(holder, text);
        }
      }

      async function repair() {
        const holder = oneOf(HOLDERS);
        const [doubt] = open.core.noteIndex.note(character, holder).doubts ?? [];
        if (!doubt) return;
        steps.push(`repair ${doubt.linkpath} in ${holder}`);
        await open.core.repairLink(holder, doubt.linkpath, doubt.meant);
        await open.write(holder, open.vault.files.get(holder));
      }

      const restart = async () => (steps.push('restart'), (open = await open.restart()));

      for (let step = 0; step < 15; step++) {
        await oneOf([move, move, move, repair, restart])();
        for (const holder of HOLDERS) {
          const bonds = Object.values(open.core.noteIndex.note(character, holder).sheet.bonds);
          const history = `Seed ${seed}, ${holder}: ${steps.join('; ')}`;
          expect(bonds, history).toHaveLength(3);
          for (const bond of bonds) expect(bond.with, history).toBe(people[bond.rating - 1]);
        }
      }
    }
  },
);
