import { expect, test } from 'vitest';
import { blankSheet } from '../../../../src/engine/note-schema';
import { archetypeNote, roleOf, rolesFrom, takeRole } from '../../../../src/games/intrigue/cast/archetypes';
import { character, SKILLS } from '../../../../src/games/intrigue/rules/notes';
import { rulebook } from '../../../../src/games/intrigue/rules/rulebook';
import { sheetNumbers } from '../../../../src/games/intrigue/rules/stats';
import { readSheet } from '../../../../src/notes/sheet/read-sheet';
import { court, roles } from './court';

const named = (name) => roles.find((role) => role.name === name);

test('each archetype can be played at each rank, is known by its numbers, and leaves nothing of the last', () => {
  const sheet = { ...blankSheet(character), stats: { might: 4, age: 40 } };
  for (const role of roles) {
    takeRole(sheet, role, roles);
    const { face, defenses, pools } = sheetNumbers(sheet, rulebook());
    expect([face, ...Object.values(defenses), ...Object.values(pools)], role.name).not.toContain(undefined);
    expect(sheet).toMatchObject({ temperament: role.temperament });
    expect(sheet.stats).toEqual({ might: 4, age: 40, ...role.stats });
    expect(roleOf(sheet, roles)).toBe(role);
  }
});

test.each(['proud', 'Quick to anger'])('the GM’s temperament “%s” outlasts an archetype', (word) => {
  const sheet = readSheet(character, { pool: 3, temperament: word }, { names: {}, resolve: String }).sheet;
  takeRole(sheet, named('Spy, notable'), roles);
  expect(sheet.temperament).toBe(word);
});

test('a campaign adds its own, replaces a built-in one, and is told of a slip', async () => {
  const { core } = await court({
    'Archetypes.md': `---
social_archetypes:
  - name: Duelist
    strengths: Focus, presence, intimidation
    temperament: Proud
  - { name: Spy, strengths: [wits] }
  - { name: Bard, strengths: [singing] }
---
`,
  });
  const own = rolesFrom(
    core.noteIndex.all(archetypeNote).map(({ sheet }) => sheet),
    SKILLS,
  );
  expect(own.roles.find(({ name }) => name === 'Duelist, notable')).toMatchObject({
    stats: { focus: 4, presence: 3, cunning: 3, wits: 2, spirit: 2, intimidation: 3 },
    temperament: 'proud',
  });
  expect(own.roles.filter(({ name }) => name === 'Spy, notable')).toMatchObject([{ stats: { wits: 4 } }]);
  expect(own.mistakes).toEqual(['The archetype Bard has “singing”, which is no social attribute or skill.']);
});
