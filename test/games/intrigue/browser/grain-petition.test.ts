import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openVault } from '../../../harness';
import { scenePane } from '../../../browser/scene-pane';

/** The example as it was first released, whose numbers these stories follow. */
const FIRST_EXAMPLE = 'test/fixtures/first-release/example-vault';
const CORVIN = 'Chancellor Corvin';
const SABLE = 'Lady Sable';
const SCENE = 'Scenes/The Grain Petition.md';

test('The Grain Petition', { timeout: 300_000 }, async () => {
  const vault = await openVault(FIRST_EXAMPLE);
  const gm = scenePane(vault);
  const { roll, buy, tick, click, shows } = gm;
  const confirm = () => click('Confirm');
  const tracks = (...names) => Promise.all(names.map(gm.track));
  const silence = () => gm.declare('More', 'Hold Silence').then(confirm);
  await gm.start(SCENE);

  await roll('Engage', 'Persuade', null, 3, '6 5 5 4 3 2 2 1');
  await buy('−1 DC', 'Inspired');
  await gm.answer('Ally', 'Maren');
  await confirm();
  await roll('Engage', 'Command', 'Tam', 1, '6 5 4 4 2 1 1');
  await buy('Flustered');
  await confirm();
  await gm.button(/Burn “Forged ledgers”/).waitFor();
  await click('Lose the turn');
  await roll('Engage', 'Deceive', 'Isolde', 2, '5 4 3 3 2 1');
  await tick('Ashamed');
  await confirm();
  await gm.offer('The audience turns', 'Yes');
  await silence();
  await click('End round');
  await shows('Momentum +1');
  await shows('Audience: Neutral');
  expect(await tracks(CORVIN, 'Tam', SABLE)).toEqual(['1/4', '1/4', '0/4']);

  await click('Defends go first. Anyone?');
  await gm.menu(CORVIN);
  await roll('Defend', 'Discredit', 'Isolde', null, '6 6 5 3 2 2 1');
  await buy('+1 to your DC', '+1 to your DC', '−1 success');
  await confirm();
  await roll('Engage', 'Persuade', null, 4, '6 6 5 5 4 3 1 1');
  await shows('Misses');
  await click('Change die 5, a 4');
  await gm.menu('Bond with Chancellor Corvin: reroll');
  await gm.type('5');
  await buy('hypocrisy', '−1 DC');
  await confirm();
  await gm.offer('The audience turns', 'Yes');
  await roll('Observe', 'Inquire', CORVIN, null, '6 5 5 4 2 2 1');
  await buy('alliance');
  await shows('He owes House Sable a fortune');
  await click('Reveal');
  await tick('Tam gains Leverage');
  await gm.words('debt to House Sable');
  await confirm();
  await gm.declare('Engage', 'Charm', 'Maren');
  await shows('changes target and approach without Shift Focus');
  await click('Cancel this turn');
  await roll('Engage', 'Charm', 'Maren', 3, '6 4 3 2 1');
  await gm.pane.getByRole('checkbox', { name: 'Shift Focus for the new target' }).uncheck();
  await gm.pane.getByRole('checkbox', { name: '−1 success on the next roll' }).uncheck();
  await tick('Ashamed');
  await confirm();
  await gm.offer('The audience turns', 'No');
  await gm.aim(SABLE);
  await gm.button(/^Invoke.*86%/).waitFor();
  await gm.aim(CORVIN);
  await gm.button(/^Invoke.*35%/).waitFor();
  await roll('Engage', 'Invoke', null, 4, '6 5 5 4 4 3 2 1 1');
  await tick('Ashamed');
  await confirm();
  await gm.offer('The audience turns', 'Yes');
  await click('End round');
  await shows('Momentum +5');
  await shows('Audience: Neutral');

  await gm.seat('Tam').dragTo(gm.seat('Isolde'));
  await gm.forSeat(CORVIN, 'Move to the top');
  await gm.forSeat(SABLE, 'Move down');
  await roll('Engage', 'Command', 'Tam', 1, '6 6 5 3 2 1');
  await buy('Inflict a Slight');
  await confirm();
  await gm.seat('Tam').getByRole('button', { name: 'Leverage' }).click();
  await gm.menu('Cut their Face');
  await roll('Engage', 'Deceive', CORVIN, 3, '6 5 2 4 3 2 1');
  await tick('Ashamed');
  await confirm();
  await gm.seat('Tam').getByText('Ashamed').waitFor();
  await click('Undo');
  expect(await gm.seat('Tam').getByText('Ashamed').count()).toBe(0);
  await click(/^Change die 3/);
  await gm.menu('It was a 5');
  await buy('false Leverage');
  await gm.words('a witness');
  await confirm();
  expect(await tracks('Tam', CORVIN)).toEqual(['3/4', '3/3 (base 4)']);
  await roll('Engage', 'Persuade', null, 2, '6 5 4 4 3 2 1 1');
  await buy('waiting');
  await confirm();
  await tick('gains a Bond with Isolde');
  await tick('The audience turns');
  await click(/^Lash Out/);
  expect(await tracks('Isolde', CORVIN)).toEqual(['1/5', '5/3 (base 4)']);
  await roll('Engage', 'Invoke', null, 2, '6 5 4 2 2 1');
  await buy('swear a vow');
  await gm.words('to testify');
  await confirm();
  await roll('More', 'Recover Composure', null, null, '5 3 1');
  await buy('Remove a Slight');
  await confirm();
  await click('End round');
  await tick('The audience leans');
  await click(/^Third party/);
  await shows('Momentum +9');
  await shows('Audience: Sympathetic 2');

  await roll('More', 'Rejoin', null, 2, '6 4 3 1');
  await confirm();
  await tick('A Trauma check');
  await tick('Isolde saw it');
  await gm.words('broke down at court');
  await click(/^Haunted/);
  await gm.type('5');
  await click(/^Shamebound/);
  await click('Isolde acts now');
  await gm.declare('More', 'Shift Focus', SABLE);
  await gm.answer('Strain', 'Take a Slight');
  await confirm();
  await roll('More', 'Recover Composure', null, null, '6 5 2 1');
  await buy('Remove a Slight', 'Remove a Slight');
  await confirm();
  await click(`${SABLE} acts now`);
  await silence();
  await roll('Engage', 'Invoke', SABLE, 2, '6 6 5 5 3 2 1');
  await buy('Bind them');
  await gm.words('bound oath');
  await confirm();
  expect(await tracks(SABLE)).toEqual(['2/4']);
  await gm.forScene('End the scene');
  await vault.choose('unravels');
  await gm.skipOutcome();
  await click('Save as a note');
  await expect.poll(() => vault.read(`Characters/${SABLE}.md`).catch(() => '')).toContain('slights: 2');
  await gm.saved();

  /** The note as it was, with just these replacements and these lines added to its properties. */
  async function expectNote(name, replacements, added) {
    const path = `Characters/${name}.md`;
    const before = readFileSync(`${FIRST_EXAMPLE}/${path}`, 'utf8');
    const edited = replacements.reduce((text, [from, to]) => text.replace(from, to), before);
    expect(await vault.read(path)).toBe(edited.replace('\n---\n', `\n${added}---\n`));
  }
  const token = (over, secret) => `  - over: "[[${over}]]"\n    secret: ${secret}\n`;
  const vow = (words) => `  - by: "[[${SABLE}]]"\n    to: "[[Maren]]"\n    words: ${words}\n`;

  await expectNote(
    'Isolde',
    [
      ['slights: 0', 'slights: 2'],
      ['rating: 1', 'rating: 0'],
    ],
    `leverage:\n${token(CORVIN, 'broke down at court')}`,
  );
  await expectNote(
    'Tam',
    [['slights: 0', 'slights: 1']],
    `    burned: true\n${token(CORVIN, 'debt to House Sable')}${token(CORVIN, 'a witness')}    fake: true\n    burned: true\n` +
      `known_secrets:\n  - about: "[[${CORVIN}]]"\n    secret: He owes House Sable a fortune\n    topic: hides\n`,
  );
  await expectNote(
    'Maren',
    [],
    `sworn_vows:\n${vow('to testify')}${vow('bound oath')}leverage:\n${token(SABLE, 'bound oath')}`,
  );
  await expectNote(
    CORVIN,
    [['slights: 0', 'slights: 5']],
    'bonds:\n  - with: "[[Isolde]]"\n    rating: 1\nsocial_traumas:\n  - Shamebound\n',
  );
  const log = await vault.read(SCENE);
  expect(log.match(/(?<=\[!intrigue\] ).*/g)).toEqual([
    'Round 1',
    'Round 2',
    'Round 3',
    'Round 4',
    'Summary',
  ]);
  expect(log).toContain('to +13');

  await gm.forScene('Copy player recap');
  const recap = await vault.clipboard();
  expect(recap).toContain('He owes House Sable a fortune');
  expect(recap).not.toMatch(/\bDC \d|false|a witness|audit|Isolde with Deceive|\[\[/i);
});
