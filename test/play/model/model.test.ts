// Random mixes of everything that can happen to a note, in bursts whose moves land in the middle of each other's saves.
import { test, vi } from 'vitest';
import { ticks } from './live-vault';
import { closeAll, MOVES } from './moves';
import { checkCounts, checkNotes, checkScenes, openWorld } from './world';

// Most of the time would go on parsing the same few texts again.
vi.mock('../../../src/notes/yaml/parse', async (original) => {
  const real = await original();
  const parsed = new Map();
  function parseYaml(source) {
    if (parsed.size > 20_000) parsed.clear();
    if (!parsed.has(source)) parsed.set(source, real.parseYaml(source));
    return parsed.get(source);
  }
  return { ...real, parseYaml };
});

const FIRST = Number(process.env.MODEL_SEED ?? 1);
const SEQUENCES = Number(process.env.MODEL_SEQUENCES ?? 100);
const BURSTS = 10;

async function play(seed, trail) {
  const world = await openWorld(seed);
  // With only some kinds of move in each sequence, the rare ones meet more often.
  const moves = MOVES.filter(() => world.die(3) > 1);
  async function check() {
    await world.rest();
    for (const each of [checkNotes, checkCounts, checkScenes]) each(world);
    trail.push('|');
  }
  for (let burst = 0; burst < BURSTS; burst++) {
    for (let left = world.die(4); left; left--) {
      const [move, table] = [world.pick(moves), world.pick(world.tables)];
      trail.push(`${move.name}:${table.title}`);
      await move(world, table);
      await ticks(world.die(world.pick([2, 10, 30])) - 1);
      checkNotes(world);
    }
    await check();
  }
  await closeAll(world);
  await check();
}

test(
  'whatever happens, no change is lost, doubled or given to another, and what waits is listed',
  async () => {
    const failures = [];
    for (let seed = FIRST; seed < FIRST + SEQUENCES; seed++) {
      const trail = [];
      await play(seed, trail).catch((error) =>
        failures.push(`Seed ${seed}: ${error.message}\n  ${trail.join(' ')}`),
      );
    }
    if (failures.length) throw new Error(`${failures.length} failed.\n${failures.slice(0, 40).join('\n')}`);
  },
  Math.max(60_000, SEQUENCES * 1000),
);
