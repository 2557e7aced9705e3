import { expect } from 'vitest';

/** The GM's hands on an intrigue scene's pane. Everything goes through clicks and keys. */
export function scenePane(vault) {
  const pane = vault.pane('intrigue-scene');
  const button = (name) => pane.getByRole('button', { name, exact: typeof name === 'string' });
  const menu = (title) => vault.page.locator('.menu-item', { hasText: title }).first().click();
  const seat = (name) =>
    pane.getByRole('listitem').filter({ has: vault.page.getByRole('button', { name: `More for ${name}` }) });

  async function fill(field, text) {
    await field.fill(text);
    await field.press('Tab');
  }

  async function type(faces) {
    await pane.getByLabel('Real dice').fill(faces);
    await pane.getByLabel('Real dice').press('Enter');
  }

  /** From the opponents on the card, or else by searching. */
  async function aim(name) {
    const shown = button(new RegExp(`^(Target|Expected attacker|Shift to): ${name}(,|$)`));
    await button('Engage').waitFor();
    if (await shown.count()) return shown.click();
    await button('Someone else').click();
    await vault.choose(name);
  }

  async function declare(tab, approach, target?) {
    if (tab !== 'Engage') await button(tab).click();
    if (target) await aim(target);
    await button(new RegExp(`^${approach}`))
      .first()
      .click();
  }

  return {
    pane,
    button,
    menu,
    seat,
    type,
    aim,
    declare,
    click: (name) => button(name).click(),
    offer: (text, answer) =>
      pane.getByRole('status').filter({ hasText: text }).getByRole('button', { name: answer }).click(),
    tick: (name) => pane.getByRole('checkbox', { name }).check(),
    words: (text) => fill(pane.getByLabel('In words').last(), text),
    answer: (label, option) => pane.getByRole('combobox', { name: label }).selectOption({ label: option }),
    track: async (name) => (await seat(name).locator('small[title]').textContent()).trim(),
    shows: (text) => pane.getByText(text).first().waitFor(),

    /** Declares, checks the pool and the DC that the pane shows, and types the faces. */
    async roll(tab, approach, target, dc, faces) {
      await declare(tab, approach, target);
      const numbers = await pane
        .locator('.intrigue-sum input')
        .evaluateAll((all) => all.map((el) => +el.value));
      expect(numbers, `${approach} ${faces}`).toEqual([faces.split(' ').length, ...(dc ? [dc] : [])]);
      await type(faces);
    },

    async buy(...effects) {
      for (const name of effects)
        await pane.getByRole('group', { name: 'Effects' }).getByRole('button', { name }).click();
    },

    async forSeat(name, title) {
      await button(`More for ${name}`).click();
      await menu(title);
    },

    async forScene(title) {
      await button('Scene menu').click();
      await menu(title);
    },

    skipOutcome: () => vault.modal.getByRole('button', { name: 'Skip' }).click(),

    async saved() {
      await pane.getByText('Nothing is waiting to be saved').waitFor();
      await vault.settle();
    },

    /** From a scene note. */
    async start(path) {
      await vault.open(path, 'reading');
      await vault.command('run-this-scene');
      await button('Start').click();
      await pane.getByRole('heading', { name: 'Round 1' }).waitFor();
    },
  };
}

export const withoutIds = (text) => text.replace(/\^intrigue-\S+/g, '^id');

export const DUEL = {
  'Ann.md':
    '---\n# Played by Kim\nplayer: true\nPresence: 4\ncommand: 2\nspirit: 2\nfocus: 2\nwit: 2\ncunning: 1\nborn: 0412\n---\nAnn.\n',
  'Guard.md': "---\r\ntags: [npc, 'gate']\r\npool: 4\r\ndc: 2\r\nface: 1\r\n---\r\nOn watch until 19:30.",
  'Gate.md': '---\nside_a: ["[[Ann]]"]\nside_b: ["[[Guard]]"]\n---\nAt the gate.\n',
};
