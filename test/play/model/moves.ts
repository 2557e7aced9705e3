// What a GM, the app and the disk may do. Each move enters in the ledger what it should come to.
import { isBug } from '../../../src/play/failure';
import { countDue } from '../../../src/play/save/waiting';
import { character } from '../../../src/games/intrigue/rules/notes';
import { isJournal } from '../memory-vault';
import { amount, must } from './world';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

function refused(error) {
  if (isBug(error)) throw error;
}

const nextRating = (rating = 0) => (rating % 5) + 1;

function play(world, table, count, command) {
  const scene = world.sceneOf(table);
  const before = count.person && world.countIn(scene, count);
  const after = count.friend ? nextRating(before) : before + 1;
  scene.send(command((person) => world.refIn(scene, person), after));
  if (count.person) world.owe(count, after - before);
  table.done.push({ ...count, before, after });
  table.undone = [];
}

const slight = (world, table, person = world.pick(table.cast)) =>
  play(world, table, { person }, (ref) => ({ slight: ref(person) }));

function bond(world, table) {
  const person = world.pick(table.cast);
  const friend = world.pick(world.friends.filter((other) => other !== person && table.cast.includes(other)));
  play(world, table, { person, friend }, (ref, rating) => ({ bond: [ref(person), ref(friend), rating] }));
}

export const endRound = (world, table) => play(world, table, {}, () => ({ end: true }));

function turnBackStep(world, table, direction) {
  const scene = world.sceneOf(table);
  const [from, to] = direction === 'undo' ? [table.done, table.undone] : [table.undone, table.done];
  if (!from.length) return;
  const step = from.pop();
  to.push(step);
  if (!step.person) return scene[direction]();
  const [expected, wanted] = direction === 'undo' ? [step.after, step.before] : [step.before, step.after];
  const was = world.countIn(scene, step);
  const steps = scene.history().done.length;
  scene[direction]();
  let allowed = step.conceded ? [wanted, was] : [was + wanted - expected];
  if (scene.history().done.length === steps) {
    const answer = world.pick([true, false, ...(scene.view().trouble.both.length ? ['both'] : [])]);
    const [both] = scene.view().trouble.both;
    scene[direction](answer);
    if (answer !== 'both') allowed = [answer ? wanted : was];
    else if (step.friend) allowed = [amount(both.after)];
    else allowed = [was + wanted - expected];
  } else if (step.friend && !was && !wanted) allowed.push(0);
  const now = world.countIn(scene, step);
  must(allowed.includes(now), `${direction} took ${step.person.id} from ${was} to ${now}`);
  world.owe(step, now - was);
}

/** An edit that says it failed has changed nothing, unless it was listed as unfinished. */
function follow(world, work, editOf, isMade) {
  const listed = new Set();
  const look = () => world.core.scenes.all().forEach((scene) => listed.add(scene));
  const stop = world.core.scenes.onChange(look);
  look();
  function enter(made) {
    const edit = editOf();
    if (!edit || made === undefined || made === edit.made) return;
    edit.made = made;
    for (const count of edit.counts) world.owe(count, made ? count.more : -count.more);
  }
  function failed(error) {
    refused(error);
    const scene = [...listed].find((each) => each.history().title === editOf()?.title);
    enter(scene && scene.history().done.length > 0);
  }
  const followed = work.then(() => enter(isMade), failed).finally(stop);
  world.pending.push(followed);
  return followed;
}

function makeEdit(world, people, friend) {
  const edit = { title: `Edit ${world.edits.length}`, people, counts: [], made: false };
  const [paths, target] = [people.map(({ file }) => file.path), friend?.file.path];
  function change(sheet, log) {
    edit.counts = people.map((person, i) => {
      const own = sheet(character, paths[i]);
      if (!friend) return (own.slights++, { person, more: 1 });
      const before = own.bonds[target]?.rating ?? 0;
      own.bonds[target] = { with: target, strained: false, rating: nextRating(before) };
      return { person, friend, more: nextRating(before) - before };
    });
    log.say`Edited.`;
  }
  world.edits.push(edit);
  const notes = paths.map((path) => [character, path]);
  const log = world.die(4) === 1 && world.friends.includes(people[0]) ? paths[0] : undefined;
  void follow(world, world.core.edits.make({ title: edit.title, notes, log, change }), () => edit, true);
}

const editOne = (world) => makeEdit(world, [world.pick(world.living())]);
const editSeveral = (world) => makeEdit(world, [...new Set([1, 2, 3].map(() => world.pick(world.living())))]);

function editBond(world) {
  const friend = world.pick(world.friends);
  makeEdit(world, [world.pick(world.living().filter((person) => person !== friend))], friend);
}

function turnBackEdit(world, direction, scene) {
  const { edits } = world.core;
  let chosen;
  const work = edits.turnBack(direction, () => (chosen = edits.next(direction, scene)));
  return follow(
    world,
    work,
    () => world.edits.find(({ title }) => title === chosen?.title),
    direction === 'redo',
  ).then(() => chosen);
}

/** As the scene's own buttons do it. */
function turnBack(world, table, direction) {
  const scene = world.sceneOf(table);
  if (!world.core.edits.next(direction, scene)) return turnBackStep(world, table, direction);
  const turned = turnBackEdit(world, direction, scene);
  world.pending.push(turned.then((chosen) => chosen || turnBackStep(world, table, direction)));
}

const undo = (world, table) => turnBack(world, table, 'undo');
const redo = (world, table) => turnBack(world, table, 'redo');
const undoEdit = (world) => void turnBackEdit(world, 'undo');
const redoEdit = (world) => void turnBackEdit(world, 'redo');
const save = (world) => world.pick(world.core.scenes.all()).saveSoon();

function editByHand(world) {
  const person = world.pick(world.touchable());
  // After a restart, a hand edit to the very value of a broken-off write can't be told from that write.
  const more = 30;
  const text = person.file.text.replace(/^slights: (\d+)/m, (_, count) => `slights: ${Number(count) + more}`);
  world.vault.put(person.file, text);
  world.owe({ person }, more);
}

function type(world) {
  const person = world.pick(world.touchable());
  world.vault.put(person.file, `${person.file.text}\nTyped ${++person.typed}.\n`);
}

/** Obsidian may or may not rewrite the links in a list of maps. */
function renameTo(world, person, path, rewrites) {
  world.vault.rename(person.file, path);
  for (const { file, links } of rewrites ? world.touchable() : []) {
    const [link] = [...links].find(([, friend]) => friend === person) ?? [];
    const text = path.replace(/\.md$/, '');
    if (link && !links.has(text))
      world.vault.put(file, file.text.replace(`with: "[[${link}]]"`, `with: "[[${text}]]"`));
  }
}

function freePath(world, near) {
  const paths = NAMES.map((name) => near.replace(/[^/]*$/, `${name}.md`));
  return world.pick(paths.filter((path) => !world.vault.exists(path)));
}

function rename(world) {
  const person = world.pick(world.living());
  const path = freePath(world, person.file.path);
  if (path) renameTo(world, person, path, world.die(2) === 1);
}

function swap(world) {
  const one = world.pick(world.living());
  const folder = one.file.path.replace(/[^/]*$/, '');
  const other = world.pick(
    world.living().filter((each) => each !== one && each.file.path.startsWith(folder)),
  );
  if (!other) return;
  const [first, second, rewrites] = [one.file.path, other.file.path, world.die(2) === 1];
  renameTo(world, one, `${folder}Swap.md`, rewrites);
  renameTo(world, other, first, rewrites);
  renameTo(world, one, second, rewrites);
}

function remove(world) {
  const person = world.pick(world.touchable().filter((each) => !world.friends.includes(each)));
  if (person) world.vault.remove(person.file);
}

/** A deleted note's path is taken by itself from the trash, by a stranger, or by a note that is renamed. */
function refill(world) {
  const gone = world.pick(world.people.filter(({ file }) => !world.vault.exists(file.path)));
  if (!gone) return;
  const { path, text } = gone.file;
  const neighbour = world.pick(world.living().filter(({ file }) => file.path[0] === path[0]));
  world.pick([
    // Its links were out of sight of any renames, so it comes back only if it has none.
    () => gone.links.size || world.vault.put(gone.file, text),
    () => world.addPerson(path),
    () => renameTo(world, neighbour, path, true),
  ])();
}

function failWrites(world) {
  const person = world.pick(world.living());
  const isHit = world.pick([() => true, isJournal, (path) => path === person.file.path]);
  let [skipped, left] = [world.die(4) - 1, world.pick([1, 1, 2, 9])];
  world.vault.hooks[world.pick(['before', 'after'])] = (path) => {
    if (isHit(path) && skipped-- <= 0 && left-- > 0) throw new Error('Disk full.');
  };
}

export function mend({ vault }) {
  vault.hooks.before = vault.hooks.after = () => {};
}

function settle(world, scene, conflict) {
  const winner = world.pick(['note', 'scene', ...(conflict.both === undefined ? [] : ['both', 'both'])]);
  const count = world.countOf(scene, conflict);
  const [before, inNote] = [amount(conflict.before), amount(conflict.inNote)];
  const mine = world.countIn(scene, count);
  const sum = inNote + mine - before;
  const kept = { note: inNote, scene: mine, both: count.friend ? amount(conflict.both) : sum }[winner];
  scene.settle(conflict, winner);
  world.owe(count, kept - sum);
  const table = world.tables.find((each) => world.sceneOf(each) === scene);
  for (const step of winner === 'note' && table ? table.done : [])
    step.conceded ||= step.person === count.person && step.friend === count.friend;
}

/** Answers whatever a scene is asking. */
export function answer(
  world,
  _,
  scene = world.pick(world.core.scenes.all().filter((each) => each.view().trouble)),
) {
  const { trouble } = scene?.view() ?? {};
  if (trouble?.type === 'conflicts') return settle(world, scene, world.pick(trouble.conflicts));
  if (trouble?.type !== 'failure') return;
  must(!trouble.message.includes('hit a fault'), trouble.message);
  if (trouble.ref && trouble.ref !== scene.history().log) scene.leaveOut(trouble.ref);
  else scene.saveSoon();
}

/** A scene that says its journal can't be written is tried again first. */
async function restart(world) {
  await world.rest();
  const { before, after } = world.vault.hooks;
  mend(world);
  for (const scene of world.core.scenes.all()) if (scene.view().trouble) await scene.journal.flush();
  await world.rest();
  await world.restart();
  Object.assign(world.vault.hooks, { before, after });
}

/** The app dies in the middle of a save, which is then finished. */
async function crash(world, table) {
  mend(world);
  await restart(world);
  let left = world.die(8);
  world.vault.hooks.before = () => must(left > 0, 'The app is gone.');
  world.vault.hooks.after = () => must(--left > 0, 'The app is gone.');
  world.sceneOf(table).saveSoon();
  await world.rest();
  mend(world);
  await world.restart();
  for (const scene of world.core.scenes.all()) if (scene.history().intent) await scene.save().catch(refused);
}

/** Ends play as a careful GM would. Only what is waiting for a deleted note may be given up. */
export async function closeAll(world) {
  mend(world);
  for (const table of world.tables) endRound(world, table);
  for (let tries = 0; world.core.scenes.all().length; tries++) {
    must(tries < 40, 'A scene can’t be closed');
    await world.rest();
    const scene = world.pick(world.core.scenes.all());
    if (!scene) return;
    async function giveUp() {
      const { changes } = scene.view().waiting;
      if (changes.some(({ ref }) => world.vault.exists(ref))) return false;
      for (const change of changes)
        world.owe(world.countOf(scene, change), amount(change.before) - amount(change.after));
      return countDue(scene.view().waiting) === changes.length;
    }
    await world.core.scenes
      .close(scene, giveUp)
      .catch((error) => (refused(error), answer(world, null, scene)));
  }
}

export const MOVES = [
  ...[slight, slight, slight, bond, bond, endRound, endRound, endRound, undo, undo, redo, save],
  ...[editOne, editSeveral, editBond, undoEdit, redoEdit, editByHand, type],
  ...[
    rename,
    swap,
    remove,
    refill,
    refill,
    failWrites,
    failWrites,
    mend,
    answer,
    answer,
    answer,
    restart,
    crash,
  ],
];
