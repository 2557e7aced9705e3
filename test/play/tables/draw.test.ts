import { expect, test } from 'vitest';
import { loaded } from '../../dice/support';
import { markdown, tablesIn } from './tables';

const ROAD = `# Road\n${markdown('2d6|Met', '2-6|Rain', '7|Pedlar', '8-12|Wolves')}`;

test('seeded draws fit the stated chances', async () => {
  const { draw, chances } = await tablesIn({ 'T.md': ROAD });
  const drawn = (await Promise.all(Array.from({ length: 6 }, () => draw('1000[[T#Road]] + 1'))))
    .join('; ')
    .split('; ');
  for (const [text, percent] of Object.entries(await chances('[[T#Road]] + 1')))
    expect(Math.abs(drawn.filter((each) => each === text).length / 60 - percent), text).toBeLessThan(2);
});

test('several are drawn with repeats, or without, by a number or a die', async () => {
  const { draw } = await tablesIn({ 'T.md': ROAD });
  expect(await draw('1d4[[T#Road]]', loaded([2, 3, 4, 3, 4]))).toBe('Pedlar; Pedlar');
  expect((await draw('3d[[T#Road]]|unique')).split('; ').sort()).toEqual(['Pedlar', 'Rain', 'Wolves']);
  await expect(draw('4[[T#Road]]|unique')).rejects.toThrow('only 3');
});

test('rolls inside a result are rolled in turn, with the stats of the note that asked', async () => {
  const { draw } = await tablesIn({
    'T.md':
      '- 2d4 bandits from [[Camp 2d6]] with 1d6 x 10 gp, `roll: d2 + luck` dogs and `dice: [[#^arms]]`\n^t\n\n- axes\n^arms',
  });
  expect(await draw('[[T^t]]', loaded([1, 3, 4, 5, 1, 1]))).toBe(
    '7 bandits from [[Camp 2d6]] with 50 gp, 3 dogs and axes',
  );
});

test('a table may roll on itself, but a loop or too many draws is refused', async () => {
  const { draw } = await tablesIn({
    'A.md': '- `roll: [[B^t]]`\n^t',
    'B.md':
      '- `roll: [[A^t]]`\n^t\n\n- Gold\n- `roll: 2[[#^twice]]`\n^twice\n\n- `roll: 40[[#^twice]]`\n^many',
  });
  expect(await draw('[[B^twice]]', loaded([2, 1, 1]))).toBe('Gold; Gold');
  await expect(draw('[[A^t]]')).rejects.toThrow('loop: A → B');
  await expect(draw('30[[B^many]]', () => 1)).rejects.toThrow('at most 1,000 draws');
});

test('a line, a section, or a note by tag or folder, from the roll’s own campaign', async () => {
  const { draw } = await tablesIn({
    'Lore.md': '# Inn\nWarm.\n\nLoud.\n',
    'NPCs/Ada.md': '#npc/guard',
    'NPCs/Bo.md': 'A baker. #npcs',
    'South/Campaign.md': '---\nintrigue_campaign: true\n---\n',
    'South/NPCs/Cy.md': '#npc',
  });
  expect(await draw('[[Lore]]|line', () => 2)).toBe('Warm.');
  expect(await draw('[[Lore]]|section')).toBe('**Inn**\n\nWarm.\n\nLoud.');
  expect(await draw('#npc')).toBe('[[Ada]]');
  expect((await draw('2 folder(NPCs)')).split('; ').sort()).toEqual(['[[Ada]]', '[[Bo]]']);
  expect(await draw('folder(South)', () => 2)).toBe('[[South/NPCs/Cy]]');
  expect([await draw('dice: #npcs'), await draw('dice: #npcs|link')]).toEqual(['A baker. #npcs', '[[Bo]]']);
});

test('a result’s link means what it does beside the table', async () => {
  const { draw } = await tablesIn({
    'Duke.md': '',
    'South/Campaign.md': '---\nintrigue_campaign: true\n---\n',
    'South/Duke.md': '',
    'South/T.md': '- Ask [[Duke]]\n^t',
  });
  expect(await draw('[[South/T^t]]')).toBe('Ask [[South/Duke|Duke]]');
});
