import { expect, test } from 'vitest';
import { DUEL, scenePane } from '../../../browser/scene-pane';
import { openVault } from '../../../harness';
import { seriousViolations } from '../../../harness/axe';

const PCS = ['Ann', 'Bea', 'Cal', 'Dee'];
const NPCS = ['Xan', 'Yul', 'Zed'];
const links = (names) => JSON.stringify(names.map((name) => `[[${name}]]`));

/** Faces are high, so that no Falter gives a player a choice to make. */
const court = {
  ...Object.fromEntries(
    PCS.map((name) => [`${name}.md`, '---\nplayer: true\npool: 5\ndc: 2\nface: 20\n---\n']),
  ),
  ...Object.fromEntries(
    NPCS.map((name) => [`${name}.md`, '---\npool: 6\ndc: 2\nface: 20\ntemperament: Proud\n---\n']),
  ),
  'Court.md': `---\nside_a: ${links(PCS)}\nside_b: ${links(NPCS)}\n---\n`,
};

async function start(files, path, settings = {}) {
  const vault = await openVault(files, { settings: { settings } });
  const gm = scenePane(vault);
  await gm.start(path);
  const card = gm.pane.getByRole('region', { name: 'Suggestion' });
  const scene = () =>
    vault.page.evaluate(() => window.app.plugins.plugins.intrigue.core.scenes.all()[0].history().state);
  const acted = async () =>
    (await scene()).seats.flatMap(({ ref, acted }) => (acted ? ref.slice(0, -3) : []));
  return { vault, gm, card, scene, acted };
}

test('a round of four against three costs one click for each NPC, and each turn is one undo', async () => {
  const { vault, gm, card, scene, acted } = await start(court, 'Court.md');
  for (const npc of NPCS) {
    await gm.click(/^(Skip|Lose the turn)$/);
    await card.getByText(`Suggested for ${npc}`).waitFor();
    await card.getByText(/, \d+%: /).waitFor();
    const before = await scene();
    await gm.click('Play this turn');
    await gm.button('Hint').waitFor();
    expect((await scene()).seats.find(({ ref }) => ref === `${npc}.md`).acted).toBe('engage');
    if (npc !== 'Zed') continue;
    await gm.click('Undo');
    expect(await scene()).toEqual(before);
    await card.getByText('Proud').waitFor();
    expect(await seriousViolations(gm.pane)).toEqual([]);
    // One gesture acts once, and the GM can change the move before it is played.
    await gm.click('Adjust');
    await gm.type('6 6 1 1 1 1');
    await gm.button('Play this turn').dblclick();
    await gm.button('Hint').waitFor();
    const log = gm.pane.getByRole('log');
    await log.getByRole('button', { name: 'Show details' }).first().click();
    const dice = await log
      .locator('.intrigue-die')
      .evaluateAll((all) => all.map((die) => parseInt(die.ariaLabel)));
    expect(dice).toEqual([6, 6, 1, 1, 1, 1]);
  }
  expect(await acted()).toEqual(['Ann', 'Xan', 'Bea', 'Yul', 'Cal', 'Zed']);
  await gm.click(/^(Skip|Lose the turn)$/);
  await gm.click('End round');
  await gm.saved();
  expect(
    (await vault.read('Court.md')).match(
      /^> - \[\[\w+\]\] (fails to )?(charm|deceive|persuade|command|sway)s? /gm,
    ),
  ).toHaveLength(3);
});

test('a player gets a hint, and a seat that is handed over plays on until it is stopped or a player is up', async () => {
  const files = {
    ...court,
    'Court.md': `---\nside_a: ${links(['Ann', 'Bea'])}\nside_b: ${links(['Xan'])}\n---\n`,
  };
  const { vault, gm, card, scene, acted } = await start(files, 'Court.md', { momentum: false });
  expect(await card.count()).toBe(0);
  await gm.click('Hint');
  await card.getByText('Suggested for Ann').waitFor();
  await gm.click('Let them play themselves');
  await gm.forSeat('Xan', 'Plays themselves');
  await gm.click('Play until a player is up');
  await gm.button('Hint').waitFor();
  expect(await acted()).toEqual(['Ann']);

  await gm.click(/^(Skip|Lose the turn)$/);
  await gm.forSeat('Bea', 'Plays themselves');
  await gm.click('Play until a player is up');
  await expect.poll(acted).toHaveLength(3);
  await gm.click('Stop playing');
  await vault.page.waitForTimeout(1500);
  expect((await scene()).round).toBe(1);

  await gm.click('Undo');
  await gm.click('Play until a player is up');
  await gm.pane.getByRole('heading', { name: 'Round 2' }).waitFor();
  await gm.button('Hint').waitFor();
  await expect.poll(acted).toEqual(['Ann']);
  await expect.poll(() => gm.button('Stop playing').count()).toBe(0);
});

test('a player’s Falter waits for them, and an NPC’s is one click', async () => {
  const { gm, card, scene } = await start(DUEL, 'Gate.md');
  await gm.forSeat('Ann', 'Falter now');
  await gm.shows('Ann Falters');
  expect(await card.count()).toBe(0);
  await gm.click(/^Withdraw/);
  await gm.forSeat('Guard', 'Falter now');
  await card.getByText('Suggested for Guard').waitFor();
  await gm.click('Play this turn');
  await expect.poll(async () => (await scene()).seats[1].sidelined).not.toBeNull();
});

test('a script reads the state, asks for a move, and plays it as one undo', async () => {
  const vault = await openVault(court);
  const found = await vault.page.evaluate(async () => {
    const { api } = window.app.plugins.plugins.intrigue;
    const scene = await api.startScene({ sides: [['Ann.md'], ['Xan.md']], log: 'Log.md' });
    const before = scene.state();
    const suggested = await scene.suggest('Xan');
    const asked = scene.state();
    await scene.play('Xan.md');
    const played = scene.state();
    const again = await scene.play('Xan.md').catch(({ message }) => message);
    const stranger = await scene.suggest('Nobody.md').catch(({ message }) => message);
    await scene.undo();
    const undone = scene.state();
    await scene.act(suggested);
    return { before, suggested, asked, played, again, stranger, undone, acted: scene.state() };
  });
  const seat = { slights: 0, face: 20, acted: false, faltered: false, conditions: [] };
  expect(found.before).toEqual({
    round: 1,
    momentum: 0,
    seats: [
      { path: 'Ann.md', side: 0, ...seat },
      { path: 'Xan.md', side: 1, ...seat },
    ],
  });
  expect(found.suggested).toMatchObject({ actor: 'Xan.md', action: 'engage', target: 'Ann.md' });
  expect(found.suggested.reason).toMatch(/^\w+ Ann, 65%: /);
  expect([found.asked, found.undone]).toEqual([found.before, found.before]);
  expect([found.played.seats[1].acted, found.acted.seats[1].acted]).toEqual([true, true]);
  expect(found.again).toBe('Xan has already acted this round.');
  expect(found.stranger).toContain('Choose from: Ann.md, Xan.md');
});
