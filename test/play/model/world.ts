// Two campaigns with namesakes, and a ledger of what every count should come to, kept apart from the plugin.
import { seededDice } from '../../../src/dice/random';
import { character } from '../../../src/games/intrigue/rules/notes';
import { nameOf } from '../../../src/engine/ref';
import { countDue } from '../../../src/play/save/waiting';
import { idle, liveVault } from './live-vault';
import { isJournal } from '../memory-vault';
import { tally } from '../tally';

const SLIGHTS = 100;
const CAMPAIGN = '---\nintrigue_campaign: true\n---\n';
const BOND = /with: "\[\[(.*?)\]\]"\n +rating: (\d+)/g;

// No move changes what someone fears, so it tells whose sheet a scene is holding.
const headOf = (id) => `---\n# ${id}\nfears: [${id}]\nborn: '0412'\npool: 1\n`;
const campaignOf = (path) => path.split('/')[0];

export function must(holds, what) {
  if (!holds) throw new Error(what);
}

export async function openWorld(seed) {
  const die = seededDice(seed);
  const people = [];
  const vault = liveVault(
    { 'North/North.md': CAMPAIGN, 'South/South.md': CAMPAIGN, 'Log.md': '' },
    die,
    readLinks,
  );
  const stored = {};

  /** A link means whoever it led to when it was written. */
  function readLinks(file) {
    const holder = people.find((person) => person.file === file);
    if (!holder) return;
    const leadsTo = (link) =>
      living().find(
        ({ file: { path } }) =>
          [link, `${campaignOf(file.path)}/${link}`].includes(path.replace(/\.md$/, '')) ||
          `/${path}` === `${link}.md`,
      );
    const links = [...file.text.matchAll(BOND)].map(([, link]) => link);
    holder.links = new Map(links.map((link) => [link, holder.links.get(link) ?? leadsTo(link)]));
  }

  const living = () => people.filter(({ file }) => vault.isThere(file));

  function addPerson(path, friend) {
    const id = `p${people.length}`;
    const person = { id, file: { path }, links: new Map(), typed: 0, due: new Map([[undefined, SLIGHTS]]) };
    people.push(person);
    const bonds = friend ? `bonds:\n  - with: "[[${nameOf(friend.file.path)}]]"\n    rating: 2\n` : '';
    if (friend) person.due.set(friend, 2);
    vault.put(person.file, `${headOf(id)}slights: ${SLIGHTS}\n${bonds}---\n`);
    return person;
  }

  const [ann, southAnn] = [addPerson('North/Ann.md'), addPerson('South/Ann.md')];
  const [bo, cy] = [addPerson('North/Bo.md', ann), addPerson('North/Cy.md', ann)];
  const southBo = addPerson('South/Bo.md', southAnn);

  const sheetsOf = (scene) => scene.history().state.notes.character;
  const personIn = (scene, ref) =>
    people.find(({ id }) => id === sheetsOf(scene)[ref]?.fears[0]) ??
    living().find(({ file }) => file.path === ref);

  const world = {
    die,
    pick: (items) => items[die(items.length || 1) - 1],
    vault,
    people,
    living,
    touchable: () => living().filter(({ file }) => !vault.inDoubt.has(file)),
    addPerson,
    personIn,
    /** Bonds are with these. They are never deleted, as a link to a deleted note has no one right meaning. */
    friends: [ann, bo, southAnn],
    tables: [
      { title: 'A', log: vault.fileAt('Log.md'), cast: [ann, bo, cy], done: [], undone: [] },
      { title: 'B', log: bo.file, cast: [bo, cy, southAnn, southBo], done: [], undone: [] },
    ],
    edits: [],
    pending: [],
    core: await vault.launch([tally], stored),
    restart: async () => void (world.core = await vault.launch([tally], stored)),
    sceneOf: ({ title }) => world.core.scenes.all().find((scene) => scene.history().title === title),
    refIn: (scene, { id, file }) =>
      Object.keys(sheetsOf(scene)).find((ref) => sheetsOf(scene)[ref].fears[0] === id) ?? file.path,

    /** A count is a person's Slights or, with a `friend`, their Bond. */
    countIn(scene, { person, friend }) {
      const sheet = sheetsOf(scene)[world.refIn(scene, person)];
      return friend ? (sheet.bonds[world.refIn(scene, friend)]?.rating ?? 0) : sheet.slights;
    },
    countOf: (scene, { ref, key }) => ({ person: personIn(scene, ref), friend: key && personIn(scene, key) }),
    owe: ({ person, friend }, more) => person.due.set(friend, (person.due.get(friend) ?? 0) + more),

    async rest() {
      await Promise.all(world.pending.splice(0));
      await idle();
    },
  };

  for (const { title, log, cast } of world.tables) {
    const notes = cast.map(({ file }) => [character, file.path]);
    await world.core.scenes.start(tally, { title, log: log.path, notes, setup: {} });
  }
  return world;
}

export const amount = (fact) => fact?.rating ?? fact ?? 0;

/** Each note holds its own person's words, whatever is under way. */
export function checkNotes({ people, vault }) {
  for (const { id, file, typed } of people) {
    must(file.text.startsWith(headOf(id)), `${id}’s note was damaged`);
    must((file.text.match(/^Typed/gm)?.length ?? 0) === typed, `${id}’s note lost or gained typing`);
  }
  const notes = [...vault.files.keys()].filter((path) => !isJournal(path));
  must(notes.length === 3 + people.filter(({ file }) => vault.isThere(file)).length, 'A note came or went');
}

/** What a note says, with what is listed as waiting for it, is all that was done to that person. */
export function checkCounts(world) {
  const found = new Map(world.people.map((person) => [person, new Map()]));
  function add({ person, friend }, more) {
    found.get(person).set(friend, (found.get(person).get(friend) ?? 0) + more);
  }
  for (const person of world.people) {
    add({ person }, Number(/^slights: (\d+)/m.exec(person.file.text)[1]));
    const bonds = [...person.file.text.matchAll(BOND)];
    const friends = new Set(bonds.map(([, link]) => person.links.get(link)));
    must(friends.size === bonds.length && !friends.has(undefined), `${person.id} has a stray Bond`);
    for (const [, link, rating] of bonds) add({ person, friend: person.links.get(link) }, Number(rating));
  }
  for (const scene of world.core.scenes.all()) {
    must(!scene.view().hold && !scene.view().saving, `${scene.history().title} is stuck`);
    for (const change of scene.view().waiting.changes) {
      const count = world.countOf(scene, change);
      must(!change.key || count.friend, `A Bond with nobody is waiting: ${change.key}`);
      add(count, amount(change.after) - amount(change.before));
    }
  }
  for (const person of world.people) {
    for (const friend of [undefined, ...world.people]) {
      const [has, due] = [found.get(person), person.due].map((counts) => counts.get(friend) ?? 0);
      must(has === due, `${person.id} has ${has}, not ${due}, for ${friend?.id ?? 'Slights'}`);
    }
  }
}

/** With nothing waiting, what a log tells, less what it takes back, is what happened. */
export function checkScenes(world) {
  for (const table of world.tables) {
    const scene = world.sceneOf(table);
    if (scene) {
      const refs = Object.keys(scene.history().state.notes.character);
      const seated = refs.map((ref) => world.personIn(scene, ref));
      must(
        table.cast.every((person) => seated.includes(person)),
        `${table.title} lost someone`,
      );
      const { waiting } = scene.view();
      if (countDue(waiting) || waiting.lines.length) continue;
    }
    // The record quotes a step as the reason for its change.
    const count = (pattern) => table.log.text.replace(/\. Why: .*/g, '').match(pattern)?.length ?? 0;
    const told = count(/takes a Slight|has Bond/g) - 2 * count(/Undone: .*(takes a Slight|has Bond)/g);
    const done = table.done.filter(({ person }) => person).length;
    must(told === done, `The log of ${table.title} tells ${told} steps of ${done}`);
  }
}
