import { expect, test } from 'vitest';
import { scenePane } from '../../../browser/scene-pane';
import { openVault } from '../../../harness';
import { seriousViolations } from '../../../harness/axe';
import { holds, press, shows, type } from '../../../harness/controls';

const SCENE = 'Other games/Breaking Captain Hale.md';
const HALE = 'Other games/VERS/Captain Hale.md';

const card = (within, name) => within.getByRole('group', { name, exact: true });
const choose = (within, name, label) =>
  within.getByRole('combobox', { name, exact: true }).selectOption({ label });

const hasTrack = (within, boxes) =>
  expect
    .poll(() =>
      within.getByRole('slider').evaluateAll((rows) => rows.map((row) => row.ariaValueNow).join('/')),
    )
    .toBe(boxes);

test('Breaking Captain Hale', async () => {
  const vault = await openVault('example-vault');
  await press(await vault.open(SCENE, 'reading'), 'Run this scene');
  const pane = vault.pane('intrigue-scene');
  await shows(pane, 'Intrigue’s own, not the game’s');
  expect(await seriousViolations(pane)).toEqual([]);
  expect(await pane.getByRole('link', { name: 'Gate guard' }).count()).toBe(2);
  await press(pane, 'Start');
  const hale = card(pane, 'Captain Hale');
  async function beat(label, result, boxes, penalty?) {
    await type(pane, label, result);
    await hasTrack(hale, boxes);
    const chips = await hale.getByText('Skills').allInnerTexts();
    expect(chips).toEqual(penalty ? [`Skills −${penalty}`] : []);
  }

  await shows(pane, /^10 \+ Intimidation 4 − Discipline 2$/);
  await beat('NDV', 1, '1/0/0/0');
  await choose(pane, 'With', 'Influence');
  await beat('NDV', 0, '2/0/0/0');
  await press(pane, 'All foes');
  await shows(pane, 'Gate guard and 1 more: 13 or less');
  expect(await pane.locator('.intrigue-chance').count()).toBe(3);
  await choose(pane, 'With', 'Circumstance');
  await type(pane, 'Its name', 'The sergeant falls');
  await beat('NDV', 2, '3/0/0/0');
  await hasTrack(card(pane, 'Gate guard 2'), '1/0/0/0');
  await choose(pane, 'With', 'Intimidation');
  await choose(pane, 'By', 'Sable');
  await beat('NDV', 2, '3/1/0/0', 1);
  await beat('NDV', 4, '3/2/0/0', 2);
  await beat('NDV', 1, '3/2/1/0', 4);
  await press(pane, 'End round');
  await hasTrack(card(vault.note, 'Captain Hale'), '3/2/1/0');

  await choose(pane, 'Action', 'Encourage');
  await choose(pane, 'By', 'Lieutenant Brandt');
  await beat('Degrees', 5, '3/2/1/0', 4);
  await vault.settle();
  await vault.restart();
  await choose(pane, 'Action', 'Quick recovery');
  await choose(pane, 'By', 'Captain Hale');
  await shows(pane, 'Disheartened −4, Quick −4, Encouraged +2');
  await beat('Degrees', 3, '1/0/0/0');

  await choose(pane, 'Action', 'Social attack');
  await choose(pane, 'With', 'Ability');
  await pane.getByLabel('Its name').fill('Banshee aura');
  await pane.getByLabel('Environmental').check();
  await beat('NDV', 9, '1/0/0/1');
  await choose(pane, 'With', 'Intimidation');
  await choose(pane, 'By', 'Captain Hale');
  await shows(pane, 'Roll Discipline to act');
  await beat('Degrees', -1, '1/0/0/1');
  await press(pane, 'End round');
  await expect
    .poll(() => vault.read(HALE))
    .toMatch(/demoralized_held:\s+- Banshee aura\nmorale_unconscious: true/);
  expect(await seriousViolations(pane)).toEqual([]);

  await press(hale, /Wake/);
  await press(hale, /Get away/);
  await choose(pane, 'Action', 'Recovery');
  await shows(pane, 'Demoralized −6');
  await beat('Degrees', 0, '0/0/1/0', 2);
  await press(pane, 'End round');
  await expect.poll(() => vault.read(SCENE)).toContain('1 Unnerved, Demoralized → Disheartened');
  expect(await vault.read(HALE)).toMatch(/unnerved: 0\n.*shaken: 0\n.*disheartened: 1\n.*demoralized: 0/);
  expect(await vault.read('Other games/VERS/Gate guard.md')).toContain('morale_unnerved: 1\n');
});

test('the block harms and recovers outside a scene, and names what it can’t read', async () => {
  const text = '---\nDiscipline: 2 # steady\n---\nHale.\n\n```intrigue-morale\n```\n';
  const vault = await openVault(
    { 'Hale.md': text },
    { settings: { settings: { moraleDisciplineTarget: '20' } } },
  );
  const note = await vault.open('Hale.md', 'live');
  await note.getByText('Attack or recover').click();
  expect(await vault.takeWrites()).toEqual([]);
  await type(note, 'NDV', 6);
  await hasTrack(note, '0/0/1/0');
  await choose(note, 'Action', 'Recovery');
  await shows(note, '16 or less');
  expect(await seriousViolations(note.locator('.intrigue'))).toEqual([]);
  await type(note, 'Real dice', '6 6 4');
  await hasTrack(note, '0/1/0/0');
  await shows(note.getByRole('status'), 'Disheartened → 1 Shaken');
  await holds(vault, 'Hale.md', '> [!intrigue] Morale\n> - [[Hale]]: Recovery');
  await vault.command('undo-edit');
  await vault.command('undo-edit');
  await expect.poll(async () => (await vault.read('Hale.md')).slice(0, text.length)).toBe(text);
  await vault.settle();

  await vault.write('Hale.md', text.replace('2 #', 'high #'));
  await shows(note, 'Discipline is “high”');
});

test('switching a game off hides its commands', async () => {
  const vault = await openVault({}, { settings: { settings: { playsMorale: false } } });
  const commands = await vault.commands();
  expect(commands).toContain('intrigue:start-pacts');
  expect(commands).not.toContain('intrigue:start-morale');
});

test('a Rating out of range holds up the attack, and a typed one leaves with its owner', async () => {
  const vault = await openVault({
    'Brandt.md': '---\nintimidation: 3\ndiscipline: 1\n---\n',
    'Sable.md': '---\nintimidation: 4\ndiscipline: 1\n---\n',
    'Hale.md': '---\ndiscipline: 2\n---\n',
    'Gate.md': '---\nmorale_party: ["[[Sable]]", "[[Brandt]]"]\nmorale_foes: ["[[Hale]]"]\n---\n',
  });
  const gm = scenePane(vault);
  await gm.start('Gate.md');
  await gm.answer('By', 'Brandt');
  await type(gm.pane, 'Rating', 40);
  await gm.click('Roll 3d6');
  await gm.shows(/^Rating must be a whole number .*, not 40/);
  expect(await gm.button('Undo').isDisabled()).toBe(true);
  await type(gm.pane, 'Rating', 9);
  await gm.shows('Intimidation 9');
  await gm.forSeat('Brandt', 'Leave the scene');
  await gm.shows('Intimidation 4');
  expect(await gm.pane.getByLabel('Rating').inputValue()).toBe('4');
});

test('a formula that ends in a mistake leaves the earlier one in force', async () => {
  const vault = await openVault({});
  const field = (await vault.openSettings()).getByLabel('Target for a skill or ability');
  for (const formula of ['11 + skill', '12 + skill - dicipline']) {
    await field.clear();
    await field.pressSequentially(formula);
    await field.blur();
  }
  await vault.settle();
  await expect.poll(async () => (await vault.settings()).settings?.moraleSkillTarget).toBe('11 + skill');
});
