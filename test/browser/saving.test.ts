import { describe, expect, test } from 'vitest';
import { openVault } from '../harness';
import { seriousViolations } from '../harness/axe';
import { holds, press, shows, type } from '../harness/controls';
import { DUEL, scenePane } from './scene-pane';

const JOURNAL = 'Intrigue journals/Gate journal.md';

async function atTheGate(files = {}) {
  const vault = await openVault({ ...DUEL, ...files });
  const gm = scenePane(vault);
  await gm.start('Gate.md');
  return { vault, gm };
}

const lastNotice = (vault) => expect.poll(async () => (await vault.notices()).at(-1));
const notesIn = async (vault, folder) => (await vault.files()).filter((path) => path.startsWith(folder));

describe('a scene', () => {
  test('asks before it drops rolled dice or a Falter, and abandoning lists what is lost', async () => {
    const { vault, gm } = await atTheGate();
    await gm.roll('Engage', 'Command', null, 2, '6 5 5 2 1 1');
    await gm.forScene('End, save and close');
    await shows(vault.modal, 'Ann has rolled');
    await press(vault.modal, 'Cancel');
    await gm.buy('Inflict a Slight');
    await gm.click('Confirm');
    await gm.forSeat('Guard', 'Add a Slight');
    await gm.forScene('End the scene');
    await shows(vault.modal, /Guard.*Falter/);
    await press(vault.modal, 'Cancel');

    await gm.forScene('Abandon');
    await shows(vault.modal, 'Slights 0 → 2');
    await press(vault.modal, 'Abandon');
    await gm.shows('New scene');
    expect(await vault.read('Guard.md')).toBe(DUEL['Guard.md']);
  });

  test('offers both of two scenes’ Slights first, and logs which was kept', async () => {
    const { vault, gm } = await atTheGate({ 'Inn.md': DUEL['Gate.md'] });
    await gm.forSeat('Ann', 'Add a Slight');
    await gm.start('Inn.md');
    await gm.forSeat('Ann', 'Add a Slight');
    await gm.click('End round');
    await gm.saved();
    await gm.click('All scenes');
    await gm.click(/^Gate/);
    await gm.click('End round');
    await gm.button('Keep both: 2').waitFor();
    expect(await seriousViolations(gm.pane)).toEqual([]);
    await gm.click('Keep both: 2');
    await holds(vault, 'Ann.md', 'slights: 2');
    await gm.saved();

    await gm.forSeat('Ann', 'Add a Slight');
    await vault.write('Ann.md', DUEL['Ann.md']);
    await gm.click('End round');
    await gm.click('Keep the note’s');
    await holds(vault, 'Gate.md', 'own value was kept for [[Ann]]: Slights 2 → 0');
  });

  test('an undo that meets a hand edit asks in sight, however far the pane is scrolled', async () => {
    const { vault, gm } = await atTheGate();
    await gm.forSeat('Ann', 'Add a Slight');
    await vault.page.setViewportSize({ width: 1280, height: 500 });
    await gm.pane.getByText('1 change waiting to be saved').click();
    await gm.click('Save now');
    await holds(vault, 'Ann.md', 'slights: 1');
    await vault.write('Ann.md', (await vault.read('Ann.md')).replace('slights: 1', 'slights: 3'));
    await expect.poll(() => gm.track('Ann')).toBe('3/4');
    await gm.button('Undo').dispatchEvent('click');
    const answer = gm.button('Only undo this scene’s part');
    await expect.poll(async () => (await answer.boundingBox()).y).toBeGreaterThan(80);
    await answer.click();
    await holds(vault, 'Ann.md', 'slights: 2');
  });

  test('keeps a left-out note’s changes and an unwritten log in sight, through a restart', async () => {
    const { vault, gm } = await atTheGate();
    await gm.forSeat('Ann', 'Add a Slight');
    await vault.write('Ann.md', '---\nplayer: [\n---\n');
    await gm.click('End round');
    await gm.button('Save again').waitFor();
    await gm.click('Save without this note');
    await holds(vault, 'Gate.md', 'Round 1');
    await gm.shows('1 change waiting to be saved');
    await gm.forScene('End, save and close');
    await shows(vault.modal, 'Slights 0 → 1');
    await press(vault.modal, 'Cancel');
    await gm.click('Undo');
    await vault.write('Ann.md', DUEL['Ann.md']);
    await gm.click('End round');
    await holds(vault, 'Ann.md', 'slights: 1');
    await gm.saved();

    await vault.failWrite({ path: 'Gate.md', when: 'before' });
    await gm.click('End round');
    await gm.shows('Not saved yet');
    await vault.restart();
    await gm.pane.getByText('1 change waiting to be saved').click();
    await gm.shows('“Round 3”, for the log');
    await gm.click('Finish saving');
    await holds(vault, 'Gate.md', 'Round 3');
    await expect.poll(() => vault.page.locator('.notice').count()).toBe(0);
  });

  test('keeps two people apart when one takes the name of the other, who was deleted', async () => {
    const { vault, gm } = await atTheGate();
    await gm.forSeat('Guard', 'Add a Slight');
    await vault.remove('Guard.md');
    await vault.rename('Ann.md', 'Guard.md');
    await gm.button('It has moved: find it').waitFor();
    await gm.click('Save without this note');
    await gm.shows('1 change waiting to be saved');
    await vault.settle();
    expect(await vault.read('Guard.md')).toBe(DUEL['Ann.md']);
    expect(await gm.pane.locator('li small[title]').allInnerTexts()).toEqual(['0/4', '1/1']);
  });

  test('saves a quick NPC into the empty note that their link made', async () => {
    const { vault, gm } = await atTheGate({ 'Gate.md': DUEL['Gate.md'].replace('[[Guard]]', '[[Porter]]') });
    await vault.write('Porter.md', '');
    await gm.forSeat('Porter', 'Save as a note');
    await holds(vault, 'Porter.md', 'pool: ');
    expect((await vault.files()).filter((path) => path.includes('Porter'))).toEqual(['Porter.md']);
  });

  test('asks after a log that was renamed while the plugin was off, and lists a spoilt journal', async () => {
    const { vault, gm } = await atTheGate();
    await vault.disablePlugin();
    await vault.rename('Gate.md', 'Postern.md');
    await vault.write(
      'Intrigue journals/Inn journal.md',
      (await vault.read(JOURNAL)).replace(/"([^"]*)"/g, '“$1”'),
    );
    await vault.enablePlugin();
    await vault.command('show-scenes');
    await gm.shows(/Inn journal.*line 8/);
    await gm.click(/^Gate/);
    await gm.click('End round');
    await gm.button('Make it again').waitFor();
    await gm.click('Log in another note');
    await vault.choose('Postern');
    await holds(vault, 'Postern.md', 'Round 1');
    expect(await vault.files()).not.toContain('Gate.md');
  });
});

describe('an edit', () => {
  test('a trade whose second write fails is finished by a retry, and follows a rename when undone', async () => {
    const [lanterns, runners, renamed] = ['The Lantern Company', 'The Salt Runners', 'Salt'].map(
      (name) => `Other games/NeoArcadia/${name}.md`,
    );
    const vault = await openVault('example-vault');
    const note = await vault.open(lanterns, 'reading');
    const properties = async (path) => (await vault.read(path)).split('---')[1];
    const before = [await properties(lanterns), await properties(runners)];
    await press(note, 'Trade');
    await note.getByLabel('Brass still').check();
    await note.getByLabel('Bribed surveyor').check();
    await vault.failWrite({ path: 'The Lantern Company.md', when: 'before' });
    await press(note, 'Make the trade');
    await lastNotice(vault).toMatch(/isn’t fully saved.*The Lantern Company/);
    await vault.stopFailing();
    await press(note, 'Make the trade');
    await lastNotice(vault).toContain('Finished saving');
    const items = async (path) => (await properties(path)).match(/Brass still|Bribed surveyor/g);
    expect([await items(lanterns), await items(runners)]).toEqual([['Bribed surveyor'], ['Brass still']]);

    await vault.rename(runners, renamed);
    await vault.failWrite({ path: 'Salt.md', when: 'before' });
    await vault.command('undo-edit');
    await lastNotice(vault).toContain('Not undone');
    await vault.stopFailing();
    await vault.command('undo-edit');
    await lastNotice(vault).toContain('Undone');
    expect([await properties(lanterns), await properties(renamed)]).toEqual(before);
    expect(await notesIn(vault, 'Intrigue journals')).toEqual([]);
  });

  test('the pane’s Undo takes back a pact’s act, then the pact, and a failed break is finished once', async () => {
    const [pact, maren] = ['Pacts/Pact of Maren and Heron.md', 'Characters/Maren.md'];
    const vault = await openVault('example-vault');
    const pacts = await notesIn(vault, 'Pacts/');
    await press(await vault.open('Scenes/The Heron of the Weir.md', 'reading'), 'Run this scene');
    const pane = vault.pane('intrigue-scene');
    await press(pane, 'Start');
    for (const successes of [4, 1]) await type(pane, 'Successes', successes);
    await press(pane, /^Sign for 5 acts/);
    await type(pane, 'What for', 'A gust');
    await shows(pane, '4 acts left');
    await vault.page.locator('.notice').waitFor();
    const [notice, undo] = await Promise.all(
      [vault.page.locator('.notice'), pane.getByRole('button', { name: 'Undo' })].map((each) =>
        each.boundingBox(),
      ),
    );
    expect(notice.y).toBeGreaterThan(undo.y + undo.height);
    await press(pane, 'Undo');
    await shows(pane, '5 acts left');
    await press(pane, 'Undo');
    await expect.poll(() => notesIn(vault, 'Pacts/')).toEqual(pacts);
    await press(pane, /^Sign for 5 acts/);
    await expect.poll(() => notesIn(vault, 'Pacts/')).toEqual([...pacts, pact].sort());

    const note = await vault.open(pact, 'reading');
    await vault.settle();
    await vault.takeWrites();
    await type(note, 'What for', 'A gale');
    await holds(vault, pact, 'A gale');
    await vault.settle();
    expect(await vault.takeWrites()).toEqual([pact]);

    await note.getByText('Break the pact').click();
    await vault.failWrite({ path: pact, when: 'before' });
    await press(note, 'Break it');
    await lastNotice(vault).toContain('Pact of Maren and Heron');
    await vault.stopFailing();
    await press(vault.page.locator('.notice'), 'Finish saving');
    await holds(vault, pact, 'pact_status: broken');
    expect(await vault.read(maren)).toContain('spirit_reputation: 1\n');
  });

  test('a romance that is changed in its card, undone and made again has one note', async () => {
    const vault = await openVault('example-vault');
    const romances = await notesIn(vault, 'Romances/');
    const sheet = 'Romances/Isolde & Rowan.md';
    await press(await vault.open('Other games/Isolde and Rowan.md', 'reading'), 'Call a meeting');
    const pane = vault.pane('intrigue-scene');
    await press(pane, 'Start');
    await press(pane, 'Accepted');
    for (const margin of [3, 1]) await type(pane, 'Margin', margin);
    await press(pane, /^Start a romance/);
    for (const obstacle of [/Influential rival/, /Cheating hearts/, /Deal breaker/])
      await press(pane, obstacle);
    await press(pane, 'Create the romance');
    const wins = pane.getByRole('slider', { name: 'Isolde’s wins' });
    await wins.press('End');
    await expect.poll(() => wins.getAttribute('aria-valuenow')).not.toBe('0');
    await press(pane, 'Undo');
    await expect.poll(() => wins.getAttribute('aria-valuenow')).toBe('0');
    await press(pane, 'Undo');
    await expect.poll(() => notesIn(vault, 'Romances/')).toEqual(romances);
    await press(pane, 'Create the romance');
    await expect.poll(() => notesIn(vault, 'Romances/')).toEqual([...romances, sheet].sort());
  });
});
