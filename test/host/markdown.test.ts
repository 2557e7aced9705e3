import { expect, test } from 'vitest';
import { openVault } from '../harness';
import { plugin } from './probe-plugin.mjs';

const block = (label, prefix = '') => ['```probe', label, '```'].map((line) => prefix + line).join('\n');
const blocks = {
  'Scene.md': [
    'Intro',
    block('top'),
    `> [!note]\n${block('inner', '> ')}`,
    '![[Other]]',
    block('careless'),
    'End',
  ].join('\n\n'),
  'Other.md': block('embedded'),
  'Board.canvas': JSON.stringify({ nodes: [{ type: 'text', text: block('card'), width: 200, height: 100 }] }),
};

test('Reading view renders Obsidian’s Markdown', async () => {
  const text = [
    '[[Other|Him]] [[Nobody]] ==lit== %%secret%% \\[\\[plain\\]\\] ^id',
    '%%\nlong\n\nsecret\n%%',
    '> [!probe]- Round 2\n> Folded',
    '<img src="data:," onerror="console.error(1)">',
  ].join('\n\n');
  const vault = await openVault({ ...blocks, 'A.md': text }, { plugin });
  const note = await vault.open('A.md');
  expect(await note.locator('p:visible').allInnerTexts()).toEqual(['Him Nobody lit [[plain]]']);
  expect(await note.locator('.is-unresolved, mark').allInnerTexts()).toEqual(['Nobody', 'lit']);
  await vault.write('Nobody.md', '');
  expect(await note.locator('.is-unresolved').count()).toBe(0);
  await note.locator('.callout-icon .lucide-drama').click();
  await note.getByText('Folded').waitFor();
  await note.getByText('Him').hover();
  await vault.page.locator('.hover-popover .block-language-probe').waitFor();
  await note.getByText('Him').click();
  await note.getByText('embedded').waitFor();
});

test.each([
  ['reading', ['Scene.md:2-4', 'Scene.md:6-9', 'Other.md:none', ':none']],
  ['live', ['Scene.md:2-4', 'Scene.md:none', 'Other.md:none', ':none']],
])('section info in %s mode is exact, a whole callout or missing', async (mode, expected) => {
  const vault = await openVault(blocks, { plugin });
  const note = await vault.open('Scene.md', mode);
  for (const name of ['top', 'inner', 'embedded']) await note.getByRole('button', { name }).click();
  await vault.open('Board.canvas');
  await note.getByRole('button', { name: 'card' }).click();
  expect(await vault.notices()).toEqual(expected);
  expect(await vault.page.evaluate(() => window.app.plugins.plugins.probe.blocks)).toBe(1);
});

test.each(['reading', 'live'])(
  'an edit elsewhere keeps a block in %s mode, and moves its lines',
  async (mode) => {
    const vault = await openVault(blocks, { plugin });
    const note = await vault.open('Scene.md', mode);
    const button = await note.getByRole('button', { name: 'top' }).elementHandle();
    await vault.write('Scene.md', `Before\n${blocks['Scene.md']}`);
    await button.click();
    expect(await vault.notices()).toEqual(['Scene.md:3-5']);
  },
);

test('an unhandled click in a Live Preview block opens its source', async () => {
  const vault = await openVault(blocks, { plugin });
  const note = await vault.open('Scene.md', 'live');
  await note.getByRole('button', { name: 'top' }).click();
  await note.getByRole('button', { name: 'careless' }).click();
  await expect.poll(() => note.getByRole('button').allInnerTexts()).toEqual(['top', 'inner', 'embedded']);
});

test('typing is saved late, and a write under it is an error', async () => {
  const vault = await openVault({ 'A.md': 'One' }, { plugin });
  await vault.open('A.md', 'live');
  const onDisk = await vault.page.evaluate(async () => {
    const { vault, workspace } = window.app;
    workspace.activeEditor.editor.replaceRange(' two', { line: 0, ch: 3 });
    return vault.process(workspace.getActiveFile(), (text) => `Zero ${text}`);
  });
  expect(onDisk).toBe('Zero One');
  await expect.poll(() => vault.read('A.md')).toBe('Zero One two');
  expect(vault.takeErrors()).toEqual(['A.md was written under unsaved typing.']);
});

test('editor commands and suggestions work while editing, and a restart keeps the typing', async () => {
  const vault = await openVault({ 'A.md': '' }, { plugin });
  await vault.open('A.md');
  expect(await vault.commands()).not.toContain('probe:sign');
  await vault.open('A.md', 'live');
  await vault.type('Roll @s');
  await vault.page.keyboard.press('Enter');
  await vault.command('sign');
  await vault.restart();
  expect(await vault.read('A.md')).toBe('Roll spiritP.');
});

test.each(['reading', 'live'])('a rename leaves a block’s source path stale in %s mode', async (mode) => {
  const vault = await openVault(blocks, { plugin });
  const note = await vault.open('Scene.md', mode);
  await vault.rename('Scene.md', 'Act.md');
  await note.getByRole('button', { name: 'top' }).click();
  expect(await vault.notices()).toEqual(['Scene.md:2-4']);
});

test('Live Preview takes backticks out of the page, and edits a table a cell at a time', async () => {
  const vault = await openVault(
    { 'A.md': 'Top `code`\n\n| a | b |\n| - | - |\n| x \\| y |  |\n' },
    { plugin },
  );
  const note = await vault.open('A.md', 'live');
  expect(await note.locator('.cm-line').first().textContent()).toBe('Top code');
  for (const cell of await note.locator('td').all()) {
    await cell.click();
    await cell.locator('.cm-editor').waitFor();
    await vault.page.keyboard.type('zz');
  }
  await vault.page.keyboard.press('Escape');
  expect(await note.locator('td p').allTextContents()).toEqual(['x | yzz', 'zz']);
});
