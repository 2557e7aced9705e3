import { expect, test } from 'vitest';
import { changeClock, clockNote } from '../../../src/engine/clocks';
import { launch, memoryVault } from '../memory-vault';

const PLOT = '---\ntags: [plot] # mine\n---\nThe granaries are empty.\n';

async function open(text = PLOT) {
  const vault = memoryVault({ 'Plot.md': text });
  const core = await launch(vault, [{ id: 'clocks', kinds: [clockNote] }]);
  const send = (command) =>
    core.edits.make({
      title: 'Clock',
      notes: [[clockNote, 'Plot.md']],
      change: (sheet) => changeClock(sheet(clockNote, 'Plot.md'), command),
    });
  return { vault, core, send, clocks: () => vault.frontmatter('Plot.md').progress_clocks };
}

test('a clock starts empty and hidden, fills to its last segment and no further', async () => {
  const { vault, send, clocks } = await open();
  await send({ type: 'add', name: ' Famine: [[x]] ', segments: 2 });
  const name = 'Famine: [[x]]';
  await send({ type: 'advance', name });
  await send({ type: 'advance', name });
  await expect(send({ type: 'advance', name })).rejects.toThrow('already full');
  expect(clocks()).toEqual([{ name, segments: 2, filled: 2 }]);
  expect(vault.files.get('Plot.md')).toMatch(
    /^---\ntags: \[plot\] # mine\n[^]*---\nThe granaries are empty.\n$/,
  );
});

test('a clock is renamed, shrunk, shown and removed, and each can be undone', async () => {
  const start =
    '---\nprogress_clocks:\n  - name: Famine\n    segments: 6\n    filled: 5\n  - Audit: 8\n---\n';
  const { vault, core, send, clocks } = await open(start);
  await expect(send({ type: 'rename', name: 'Famine', to: 'Audit' })).rejects.toThrow('already has a clock');
  await send({ type: 'rename', name: 'Famine', to: 'Hunger' });
  await send({ type: 'resize', name: 'Hunger', segments: 4 });
  await send({ type: 'show', name: 'Hunger', visible: true });
  await send({ type: 'remove', name: 'Audit' });
  expect(clocks()).toEqual([{ name: 'Hunger', segments: 4, filled: 4, visible: true }]);
  for (let i = 0; i < 4; i++) await core.edits.turnBack('undo');
  expect(vault.files.get('Plot.md')).toBe(start);
});
