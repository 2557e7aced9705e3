import { expect, test } from 'vitest';
import { hasGame } from '../games/systems';
import { openVault } from '../harness';
import { block } from './court';
import { otherGamesVault } from './other-games';
import { scenePane } from './scene-pane';

const callApi = (vault, method, ...args) =>
  vault.page.evaluate(
    ([name, given]) => window.app.plugins.plugins.intrigue.api[name](...given),
    [method, args],
  );

test('in 2,000 notes of other games nothing is flagged, and two of them play a scene', async () => {
  const files = otherGamesVault(2000);
  const pathWith = (words) => Object.keys(files).find((path) => files[path].includes(words));
  const [monk, ghost] = [pathWith('Monk\n'), pathWith('spirit: true\n')];
  const nameOf = (path) => path.replace(/.*\/|\.md$/g, '');
  const overview = ['web', 'bonds', 'leverage', ...['pacts'].filter(hasGame), 'homebrew']
    .map((name) => block(name))
    .join('\n');
  const vault = await openVault({ ...files, 'Overview.md': overview });
  const note = await vault.open('Overview.md', 'reading');
  await note.getByText('No Bonds or Leverage to draw').waitFor();
  await vault.settle();
  expect(await note.getByRole('alert').allInnerTexts()).toEqual([]);
  expect(await vault.takeWrites()).toEqual([]);
  // Only broken properties and fenced statblocks give a reason to open a note.
  const opened = (await vault.takeReads()).filter((path) => path in files);
  expect(opened.filter((path) => !/\(for now\)|statblock: inline/.test(files[path]))).toEqual([]);

  const gm = scenePane(vault);
  await vault.command('show-scenes');
  await gm.button(/^Start a social scene/).click();
  for (const [side, path] of [monk, ghost].entries()) {
    await gm.button('Add a character').nth(side).click();
    await vault.choose(nameOf(path));
    await gm.click('Save stats');
    await gm.pane.getByText('Face 4, DCs 2').nth(side).waitFor();
  }
  expect(await gm.pane.getByRole('alert').count()).toBe(0);
  await gm.click('Start');
  await gm.roll('Engage', 'Charm', null, 2, '6 5 5 1 1 1');
  await gm.buy('deepen a Bond');
  await gm.click('Confirm');
  await gm.roll('Engage', 'Charm', null, 2, '6 5 5 1 1 1');
  await gm.buy('deepen a Bond');
  await gm.click('Confirm');
  await gm.click('End round');
  await gm.saved();

  const bondWith = (path) => `bonds:\n  - with: "[[${nameOf(path)}]]"\n    rating: 1\n`;
  const plus = (path, lines) => files[path].replace(/\n---\n/, `\n${lines}---\n`);
  const now = await vault.page.evaluate(
    (paths) => paths.map((path) => window.app.disk.peek(path)),
    Object.keys(files),
  );
  expect(Object.fromEntries(Object.keys(files).map((path, i) => [path, now[i]]))).toEqual({
    ...files,
    [monk]: plus(monk, `pool: 6\ndc: 2\nface: 4\nintrigue_${bondWith(ghost)}`),
    [ghost]: plus(ghost, `intrigue_pool: 6\nintrigue_dc: 2\nintrigue_face: 4\n${bondWith(monk)}`),
  });
  await note.getByRole('row').nth(2).waitFor();
  expect(await note.getByRole('alert').allInnerTexts()).toEqual([]);
});

test('a statblock and inline fields serve the sheet, dice, scripts and a scene', async () => {
  const body = [
    '```statblock\nname: Hag\nac: 17\nwits: 2\ncunning: 4\npresence: 1\nskillsaves:\n  - insight: 3\n```',
    'Spirit:: 2\nShe is sly [focus:: 3], and `roll: wits + insight`.',
    block('sheet'),
  ].join('\n\n');
  const vault = await openVault({
    'Hag.md': `---\npresence: 3\ndc: 15\n---\n${body}`,
    'Imp.md': 'pool:: 4\ndc:: 1\nface:: 2\n',
    'Orc.md': '---\nfortitude: 9\nskillsaves: [{insight: 3}]\n---\n',
  });
  expect((await callApi(vault, 'character', 'Imp.md')).face).toBe(2);
  expect((await callApi(vault, 'roll', 'pool + [[Orc]].insight', { note: 'Imp.md' })).total).toBe(7);
  await expect(callApi(vault, 'roll', 'd20 + deception', { note: 'Orc.md' })).rejects.toThrow(
    'no stat "deception"',
  );

  const note = await vault.open('Hag.md', 'reading');
  await note.getByText('Slights 0 · Face 5').waitFor();
  await note
    .getByText('From the statblock: Wits, Cunning, Insight. From inline fields: Focus, Spirit.')
    .waitFor();
  await note.getByText('another game’s: dc is “15”').waitFor();
  await note.getByRole('button', { name: /wits \+ insight/ }).click();
  expect(await note.locator('.intrigue-roll b').innerText()).toBe('5');

  await vault.write('Hag.md', `---\npresence: 3\ndc: 15\n---\n${body.replace('Spirit:: 2', 'Spirit:: 4')}`);
  await note.getByText('Slights 0 · Face 7').waitFor();
  await vault.page.evaluate(async () => {
    const scene = await window.app.plugins.plugins.intrigue.api.startScene({
      sides: [['Hag.md'], ['Imp.md']],
      log: 'Log.md',
    });
    await scene.act({
      actor: 'Hag.md',
      action: 'engage',
      approach: 'command',
      target: 'Imp.md',
      faces: [6, 6, 6],
      buy: ['command.slight'],
    });
    await scene.end();
  });
  expect(await vault.read('Imp.md')).toBe('---\nslights: 1\n---\npool:: 4\ndc:: 1\nface:: 2\n');
});

test('slips in a note or a table are named, and a cold cache is not taken for an empty vault', async () => {
  const tables = [
    block('bonds'),
    block('bonds', 'characters: [[Isold]]'),
    block('leverage', 'folder: Charactres'),
  ];
  const vault = await openVault(
    {
      'Characters/Isolde.md': '---\nspirit: 2\nfocus: 2\n---\n',
      'Dr. Who.md.md': '',
      'Tam.md': `\n---\npool: 4\ndc: 2\nface: 3\n---\n${block('sheet')}`,
      'Rules.md': '---\nhomebrew_terain:\n  - name: Bog\n---\n',
      'Tables.md': tables.join('\n'),
    },
    { coldCache: true },
  );
  const note = await vault.open('Tables.md', 'reading');
  await vault.settle();
  expect(await note.getByText('Reading the vault…').count()).toBe(3);
  expect(await note.getByText(/No Bonds|There is no/).count()).toBe(0);
  await vault.warmCache();
  await note.getByText('There is no note “Isold”. Did you mean “Isolde”?').waitFor();
  await note.getByText('“Charactres”. Did you mean “Characters”?').waitFor();

  await callApi(vault, 'setBond', 'Characters/Isolde.md', 'Dr. Who.md.md', 2);
  expect((await callApi(vault, 'character', 'Characters/Isolde.md')).bonds).toMatchObject([
    { with: 'Dr. Who.md.md' },
  ]);

  await vault.open('Rules.md', 'source');
  await vault.page
    .locator('.intrigue-banner')
    .getByText(/homebrew_terrain/)
    .waitFor();

  await vault.open('Tam.md', 'reading');
  await vault.note.getByText('Obsidian ignores its properties').waitFor();
  await vault.note.getByRole('button', { name: 'Remove the blank space' }).click();
  await vault.note.getByText('Slights 0 · Face 3').waitFor();
});

test('a note whose values mean something else starts a scene of each other game', async () => {
  const ranger =
    '---\ncunning: d8\nattune: true\nheart: stone\ndiscipline: Evocation\nparty_reputation: 2\nwp: d8\ntier: 9\n---\n';
  const scenes = {
    morale: 'morale_party: ["[[Ranger]]"]',
    romance: 'romance_cast: ["[[Ranger]]", "[[Wisp]]"]',
    arbitration:
      'arbitration_party: "[[Ranger]]"\narbitration_factions: [A, B]\narbitration_facts:\n  - fact: The well\n    difficulty: [2, 3]',
    pacts: 'pact_negotiator: "[[Ranger]]"\npact_spirit: "[[Wisp]]"',
  };
  const notes = Object.entries(scenes).map(([game, yaml]) => [`${game}.md`, `---\n${yaml}\n---\n`]);
  const vault = await openVault({ 'Ranger.md': ranger, 'Wisp.md': ranger, ...Object.fromEntries(notes) });
  const gm = scenePane(vault);
  for (const game of Object.keys(scenes).filter(hasGame)) {
    const path = `${game}.md`;
    await vault.open(path, 'reading');
    await vault.command('run-this-scene');
    await vault.settle();
    for (const label of game === 'pacts' ? ['Cunning', 'Tier', 'Dominion Influence'] : []) {
      await gm.pane.getByLabel(label).fill('2');
      await gm.pane.getByLabel(label).press('Tab');
    }
    expect(await gm.pane.getByRole('alert').allInnerTexts(), path).toEqual([]);
    await gm.click('Start');
    await expect.poll(() => gm.pane.innerText(), { message: path }).toMatch(/waiting to be saved/);
  }
  expect(await vault.read('Ranger.md')).toContain(ranger.slice(0, -4));
});
