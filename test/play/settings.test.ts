import { describe, expect, test } from 'vitest';
import { character } from '../../src/games/intrigue/rules/notes';
import { launch, memoryVault } from './memory-vault';
import { endRound, NOTES, settled, table, tally } from './tally';

test('ignored folders and notes are left out, however they are typed', async () => {
  const stats = '---\npool: 4\n---\n';
  const vault = memoryVault({
    'Ana.md': stats,
    'Blank.md': stats,
    'Kit/NPC.md': stats,
    'Kitchen/Cook.md': stats,
  });
  const { noteIndex } = await launch(vault, [tally], { settings: { ignored: ' /kit/\r\n\nblank.md' } });
  expect(noteIndex.all(character).map(({ path }) => path)).toEqual(['Ana.md', 'Kitchen/Cook.md']);
});

describe('when the property for Bonds is renamed during a scene', () => {
  const bond = { bond: ['Ann.md', 'Bo.md', 3] };
  const bonded = NOTES['Ann.md'].replace('rating: 2', 'rating: 3');

  test('play goes on in a note that follows suit', async () => {
    const { scene, core, text, edit } = await table();
    scene.send(bond);
    core.changeSettings({ bondsProperty: 'ties' });
    edit('Ann.md', 'bonds:', 'ties:');
    await endRound(scene);
    expect(scene.view().trouble).toBeUndefined();
    expect(text('Ann.md')).toBe(bonded.replace('bonds:', 'ties:'));
  });

  test('a waiting Bond is asked about, and the old property is left as it is', async () => {
    const { scene, core, text } = await table();
    scene.send(bond);
    core.changeSettings({ bondsProperty: 'ties' });
    await endRound(scene);
    expect(text('Ann.md')).toBe(NOTES['Ann.md']);
    scene.settle(scene.view().trouble.conflicts[0], 'scene');
    await settled(scene);
    expect(text('Ann.md')).toBe(
      NOTES['Ann.md'].replace('friends\n', 'friends\nties:\n  - with: "[[Bo]]"\n    rating: 3\n'),
    );
  });

  test('undoing a later round keeps what an earlier one wrote under the old name', async () => {
    const { scene, core, text } = await table();
    scene.send(bond);
    await endRound(scene);
    core.changeSettings({ bondsProperty: 'ties' });
    scene.send({ slight: 'Ann.md' });
    await endRound(scene);
    scene.undo();
    scene.undo();
    await settled(scene);
    expect(text('Ann.md')).toBe(bonded);
  });
});
