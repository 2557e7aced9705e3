// Whatever rows the reader accepts, the scene can always be played on, and never runs away.
import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/dice/random';
import { readHomebrew } from '../../../../src/games/intrigue/homebrew/read';
import { forecast } from '../../../../src/games/intrigue/play/forecast';
import { PROCEDURES } from '../../../../src/games/intrigue/rules/effects/procedures';
import { rulebook, snapshotRules } from '../../../../src/games/intrigue/rules/rulebook';
import { system } from '../../../../src/games/intrigue/rules/system';
import { forPlayers } from '../../../../src/games/intrigue/rules/views/players';
import { turnView } from '../../../../src/games/intrigue/rules/views/turn';
import { recorder } from '../../../../src/engine/log';
import { randomCommand, randomOpening } from '../rules/random-play';
import { linesAsText } from '../rules/table';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 16) }, (_, i) => i + 1);
const JUNK = [null, '', -1, 2.5, 1e9, true, 'constructor', '__proto__', '{self}', [], {}, [[]], [{ do: [] }]];

/** Properties of a note: rows that are mostly well formed, but make no sense, and often replace built-in ones. */
function randomProperties(dice) {
  const book = rulebook();
  const pick = (items) => items[dice(items.length) - 1];
  const some = (make, most = 3) => Array.from({ length: dice(most) }, make);
  const word = (words) => pick(words.split(' '));
  const mostly = (fields) =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, dice(150) > 1 ? value : pick(JUNK)]),
    );
  const maybe = (odds, fields) => Object.fromEntries(Object.entries(fields).filter(() => dice(odds) === 1));
  const idIn = (table) => pick(book[table].rows).id;
  const named = (table, own) =>
    dice(2) === 1 && book[table].rows.length ? idIn(table) : `${own} ${dice(3)}`;
  const status = () => (dice(6) === 1 ? `${word('conditions setups')} 1` : idIn('statuses'));
  const approach = () => (dice(8) === 1 ? 'approaches 1' : idIn('approaches'));
  const stat = () => word('wits presence spirit cunning might empathy lute');
  const amount = () => (dice(6) === 1 ? dice(21) - 11 : dice(5) - 3);
  const tag = () => word('engage defend observe recover silence charm spirit test outnumbered audience');
  const filter = () => maybe(5, { when: tag(), unless: tag(), against: word('others anyone') });
  const traits = book.statuses.rows
    .concat(book.entanglements.rows, book.terrains.rows)
    .flatMap((row) => row.traits);

  const step = (whom) =>
    mostly({
      to: word(whom),
      ...pick([
        { do: word('slights bond mood'), amount: amount() },
        { do: 'leverage', ...maybe(2, { fake: true }) },
        { do: 'apply', status: some(status, 2), ...maybe(4, { aboutOther: true }) },
        { do: 'apply', status: status() },
        { do: 'clear', status: pick([status(), 'minor', 'harmful']) },
        { do: 'mark', status: idIn('marks') },
        { do: 'narrate', text: 'Thunder' },
        { do: 'run', procedure: pick(Object.keys(PROCEDURES)) },
        { do: 'run', procedure: word('falter spiritual_test fallout') },
      ]),
    });
  const trigger = (held) =>
    mostly({
      on:
        held && dice(3) === 1
          ? 'gained'
          : word('acted landed missed targeted resisted faltered spentBond betrayed roundEnded'),
      does: some(() => step('self target allies')),
      ...filter(),
      ...maybe(3, { offer: '{self} and {target}', ticked: true }),
    });
  const adds = () => word('dice dice successes dc defense resistance attackerDice face');
  const use = () =>
    mostly({
      at: word('before_roll after_roll targeted free'),
      does: some(() => step('self target either ally allies')),
      ...maybe(3, {
        times: dice(3),
        per: word('round scene session'),
        cost: word('slight bond token'),
        dice: amount(),
        reroll: dice(3),
        explode: true,
        successes: amount(),
        dc: amount(),
      }),
    });
  const statusRow = (table, held) =>
    mostly({
      name: named(table, table),
      ...(table === 'abilities' && maybe(1, { use: use() })),
      ...(held &&
        maybe(3, {
          once: true,
          stacks: true,
          personal: true,
          lasts: word('round scene next_round next_action'),
        })),
      ...maybe(2, {
        modifiers: some(() =>
          mostly({ adds: adds(), amount: amount(), ...maybe(8, { when: tag(), if: 'Dusk' }) }),
        ),
        triggers: some(() => trigger(held)),
      }),
      ...maybe(5, {
        tags: word('minor emotional helpful spiritual'),
        traits: some(() => pick(traits), 2),
        limits: { text: 'can’t', ...filter(), ...maybe(3, { warns: true, nextRoundOnly: true }) },
        blocks: word('harmful invoke ashamed'),
        spurns: approach(),
      }),
    });
  const statusRows = (table, held = false) => [`homebrew_${table}`, some(() => statusRow(table, held), 6)];

  return {
    homebrew_skills: ['lute', pick(JUNK)],
    homebrew_approaches: some(() =>
      mostly({
        name: named('approaches', 'approaches'),
        action: word('engage defend observe recover'),
        pool: some(() => some(stat, 2)),
      }),
    ),
    homebrew_pairings: some(() => mostly({ id: approach(), attribute: stat(), skill: some(stat) })),
    homebrew_effects: some(
      () =>
        mostly({
          ...(dice(3) === 1 ? { id: idIn('effects') } : { approach: approach() }),
          text: `Effect ${dice(99)}`,
          cost: dice(3) - 1,
          does: some(() => step('self target either ally allies')),
          ...maybe(4, {
            repeatable: true,
            onMiss: true,
            oncePerScene: true,
            requires: word('wavering bonded'),
          }),
        }),
      40,
    ),
    ...Object.fromEntries([
      ...['conditions', 'setups', 'breakdowns'].map((table) => statusRows(table, true)),
      ...['terrains', 'traumas', 'marks', 'abilities'].map((table) => statusRows(table)),
    ]),
  };
}

function homebrewedScene(dice) {
  const { tables } = readHomebrew([['Homebrew.md', randomProperties(dice)]]);
  const { notes, setup } = randomOpening(dice);
  for (const sheet of Object.values(notes.character)) {
    sheet.abilities = (tables.abilities ?? []).filter(() => dice(2) === 1).map(({ name }) => name);
    if (!sheet.stats.pool) Object.assign(sheet.stats, { might: 2, lute: 3 });
  }
  const rules = snapshotRules({ automaticSlights: true }, tables);
  return system.start(notes, { ...setup, rules, terrain: tables.terrains?.[0].id });
}

test('the random rows are a fair mix of good and bad', () => {
  const verdicts = SEEDS.flatMap((seed) => readHomebrew([['', randomProperties(seededDice(seed))]]).verdicts);
  const accepted = verdicts.filter(({ row }) => row).length / verdicts.length;
  expect(accepted).toBeGreaterThan(0.4);
  expect(accepted).toBeLessThan(0.9);
});

test.each(SEEDS)('all that the screen offers can be played, and a forecast ends (seed %i)', async (seed) => {
  const dice = seededDice(seed);
  const scene = homebrewedScene(dice);
  const log = recorder();
  for (let i = 1; i <= 250; i++) {
    system.apply(scene, randomCommand(scene, dice), log);
    const turn = turnView(scene);
    expect(turn?.odds?.pool.value ?? 1).toBeLessThanOrEqual(100);
    for (const { questions } of turn?.roll?.menu ?? [])
      expect(new Set(questions.map(({ ask }) => ask)).size).toBe(questions.length);
    expect(Object.entries(scene.notes.character).filter(([ref, { bonds }]) => bonds[ref])).toEqual([]);
    forPlayers.view(scene);
    if (i % 50) continue;

    // A forecast takes every ticked offer, so it would never return if triggers could loop.
    let playouts = 0;
    const question = { rounds: 3, playouts: 5, seed, slights: 'bought', careful: [true, false] };
    await forecast(scene, question, {
      pause: async () => {},
      wanted: () => true,
      report: (now) => (playouts = now.playouts),
    });
    expect(playouts).toBe(5);
  }
  system.end(scene, log);
  expect(linesAsText(log.lines)).not.toMatch(/undefined|null|\[object|NaN/);
});
