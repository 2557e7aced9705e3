// Two scenes, edits, hand edits, renames, faults and restarts, each landing in the middle of the others' saves.
import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/random';
import { character } from '../../src/rules/intrigue/character';
import { launch, memoryVault, rename } from './memory-vault';
import { settled, tally } from './tally';

const CAST = ['Ann', 'Bo', 'Cy', 'Di'];
const noteOf = (name) => `---\n# ${name}\nborn: '0412'\nslights: 0\npool: 1\n---\n${name}.\n`;

/** Each scene slights two of the cast and edits slight the last, so every count is known. */
async function play(seed) {
  const die = seededDice(seed);
  const pick = (items) => items[die(items.length) - 1];
  const vault = memoryVault(Object.fromEntries(CAST.map((name) => [`${name}.md`, noteOf(name)])));
  const people = CAST.map((name) => ({ name, path: `${name}.md`, slights: 0, pool: 1, typed: 0 }));
  const stored = {};
  let desk = await launch(vault, [tally], stored);
  const tables = [
    { title: 'A', log: 'Log.md', marks: people.slice(0, 2), done: [], undone: [] },
    { title: 'B', log: 'Cy.md', marks: [people[2]], done: [], undone: [] },
  ];
  for (const { title, log } of tables) {
    await desk.scenes.start(tally, {
      title,
      log,
      notes: people.map(({ path }) => [character, path]),
      setup: {},
    });
  }
  const sceneOf = ({ title }) => desk.scenes.all().find((scene) => scene.story().title === title);
  const edit = (person, change) => vault.files.set(person.path, change(vault.files.get(person.path)));
  const edits = [];
  const rest = async () => {
    vault.hooks.before = vault.hooks.after = () => {};
    await Promise.all(edits);
    for (const scene of desk.scenes.all()) await settled(scene);
  };

  function turnBack(table, direction, from, to, sign) {
    if (!from.length) return;
    sceneOf(table)[direction]();
    to.push(from.pop());
    if (to.at(-1)) to.at(-1).slights += sign;
  }
  function step(table, person) {
    sceneOf(table).send(person ? { slight: person.path } : { end: true });
    if (person) person.slights++;
    Object.assign(table, { done: [...table.done, person], undone: [] });
  }

  const moves = [
    (table) => step(table, pick(table.marks)),
    (table) => step(table, pick(table.marks)),
    (table) => step(table),
    (table) => turnBack(table, 'undo', table.done, table.undone, -1),
    (table) => turnBack(table, 'redo', table.undone, table.done, 1),
    (table) => sceneOf(table).saveSoon(),
    (_, person) => {
      edit(person, (text) => text.replace(/pool: \d+/, `pool: ${(person.pool = die(30))}`));
      desk.indexed(person.path);
    },
    (_, person) => edit(person, (text) => `${text}Typed ${++person.typed}.\n`),
    (_, person) => rename(vault, desk, person.path, (person.path = `${person.name} ${die(9999)}.md`)),
    () => {
      const when = pick(['before', 'after']);
      let left = die(5);
      vault.hooks[when] = (path) => {
        if (!path.startsWith('Di') && !--left) throw new Error('Disk full.');
      };
    },
    () => {
      const { path } = people[3];
      const change = (sheet) => void sheet(character, path).slights++;
      const made = desk.edits.make({ title: 'Slight', notes: [[character, path]], change });
      // One that meets a rename is refused, and must then have changed nothing.
      edits.push(made.then(() => people[3].slights++).catch(() => {}));
    },
    async () => {
      await rest();
      desk = await launch(vault, [tally], stored);
    },
  ];
  for (let i = 0; i < 60; i++) {
    await pick(moves)(pick(tables), pick(people));
    for (let ticks = die(40); ticks > 1; ticks--) await Promise.resolve();
  }

  await rest();
  for (const table of tables) {
    step(table);
    await desk.scenes.close(sceneOf(table));
  }
  for (const { name, path, slights, pool, typed } of people) {
    const [text, why] = [vault.files.get(path), `seed ${seed}, ${name}`];
    const expected = noteOf(name).replace('slights: 0\npool: 1', `slights: ${slights}\npool: ${pool}`);
    expect(text.slice(0, expected.length), why).toBe(expected);
    expect(text.match(/^Typed/gm) ?? [], why).toHaveLength(typed);
  }
  // What a log tells, less what it takes back, is what happened.
  for (const [log, { done }] of [
    ['Log.md', tables[0]],
    [people[2].path, tables[1]],
  ]) {
    const count = (pattern) => vault.files.get(log).match(pattern)?.length ?? 0;
    const standing = count(/takes a Slight/g) - 2 * count(/Undone: .*takes a Slight/g);
    expect(standing, `seed ${seed}, ${log}`).toBe(done.filter(Boolean).length);
  }
  expect([...vault.files.keys()], `seed ${seed}`).toHaveLength(CAST.length + 1);
}

test('whatever lands during a save, nothing is lost and nothing is applied twice', async () => {
  for (let seed = 400; seed < 440; seed++) await play(seed);
}, 30_000);
