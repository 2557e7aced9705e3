import { expect, test } from 'vitest';
import { seriousViolations } from '../../../harness/axe';
import { block, ISOLDE, openCourt } from '../../../browser/court';

const defenses = async (note) =>
  (await note.locator('.intrigue-sheet [role=listitem]').allInnerTexts()).map((text) =>
    text.replace(/\s+/g, ' '),
  );

test.each(['reading', 'live'])(
  'a sheet rolls without writing, and edits its own note, in %s view',
  async (mode) => {
    const text = `${ISOLDE}Envoy.\n\n${block('sheet')}\nEnd.`;
    const { vault, note } = await openCourt('', { files: { 'Isolde.md': text } });
    await vault.open('Isolde.md', mode);
    await note.getByText('Slights 0 · Face 5').waitFor();
    expect(await defenses(note)).toEqual([
      'Charm 1 weakest',
      'Deceive 2',
      'Persuade 2',
      'Command 2',
      'Invoke 1 weakest',
    ]);

    // Seven dice that each succeed on a 5 or 6.
    await note
      .getByRole('button', { name: 'Persuade 7: Presence 4, Persuasion +3. Successes: 1+ 94%, 2+ 74%' })
      .click();
    const faces = await note.locator('.intrigue-die').evaluateAll((dice) => dice.map((die) => die.ariaLabel));
    const hits = faces.filter((face) => parseInt(face) >= 5);
    expect(faces).toHaveLength(7);
    expect(faces.filter((face) => face.includes('success'))).toEqual(hits);
    await note.getByText(`Persuade: ${hits.length} success`).waitFor();
    expect(await vault.takeWrites()).toEqual([]);

    await note.getByRole('button', { name: 'Edit stats' }).click();
    await note.getByRole('spinbutton', { name: 'Spirit', exact: true }).fill('5');
    await note.getByRole('spinbutton', { name: 'Persuasion' }).fill('');
    await note.getByRole('slider', { name: 'Slights' }).locator('i').nth(1).click();
    await note.getByText('Slights 2 · Face 8').waitFor();
    const saved = await vault.read('Isolde.md');
    expect(saved.replace('slights: 2\n', '')).toBe(
      text.replace('spirit: 2', 'spirit: 5').replace('persuasion: 3\n', ''),
    );
    expect(await seriousViolations(note.locator('.intrigue'))).toEqual([]);
  },
);

test('a note without stats gets the short form', async () => {
  const { vault, note } = await openCourt(block('sheet', '[[Tam]]'));
  await note.getByLabel('Face').fill('3');
  await note.getByRole('button', { name: 'Save stats' }).click();
  await note.getByText('Slights 0 · Face 3').waitFor();
  expect(await vault.read('Tam.md')).toBe('---\npool: 6\ndc: 2\nface: 3\n---\nA clerk.');
});

test('a bad stat is listed with its fix and can be mended; bad YAML gives its line', async () => {
  const files = { 'Isolde.md': ISOLDE.replace('focus: 3', 'focus: high') };
  const { vault, note } = await openCourt(block('sheet', 'character: Isolde'), { files });
  await note.getByText('focus is “high”. Write a whole number from 0 to 10.').waitFor();
  await note.getByText('Face unknown').waitFor();
  await note.getByRole('button', { name: 'Edit stats' }).click();
  await note.getByRole('spinbutton', { name: 'Focus' }).fill('3');
  await vault.page.keyboard.press('Tab');
  await expect.poll(() => vault.read('Isolde.md')).toBe(ISOLDE);
  await vault.write('Isolde.md', ISOLDE.replace('cunning: 2', 'at: [[Harbour]] (for now)'));
  await note.getByRole('alert').getByText('line 4').waitFor();
  expect(await note.locator('.intrigue').getByRole('button').count()).toBe(0);
});

test('a portrait may be any kind of link or path, but never a web address', async () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>';
  const { vault, note } = await openCourt(block('sheet', 'of: Tam'), { files: { 'Art/Tam 1.svg': picture } });
  const pictures = () => note.locator('.intrigue-sheet img').count();
  const forms = [
    '"[[Tam 1.svg]]"',
    '[[Tam 1.svg]]',
    '"![[Tam 1.svg|200]]"',
    '"![](Art/Tam%201.svg)"',
    'Tam 1.svg',
    'Art/Tam 1.svg',
  ];
  for (const form of forms) {
    await vault.write('Tam.md', `---\nImage: ${form}\n---\n`);
    expect(await pictures(), form).toBe(1);
    await vault.write('Tam.md', `---\nportrait: ${new URL('Tam.png', vault.page.url())}\n---\n`);
    expect(await pictures()).toBe(0);
  }
  await vault.write('Tam.md', '---\nportrait: "[[Late.svg]]"\n---\n');
  await vault.write('Art/Late.svg', picture);
  expect(await pictures()).toBe(1);
});
