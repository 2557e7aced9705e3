import { archetypeNote, rolesFrom } from '../../../../src/games/intrigue/cast/archetypes';
import { columnsFor } from '../../../../src/games/intrigue/cast/columns';
import { editFor, planIntake, readPaste } from '../../../../src/games/intrigue/cast/plan';
import { character, SKILLS } from '../../../../src/games/intrigue/rules/notes';
import { launch, memoryVault } from '../../../play/memory-vault';
import { tally } from '../../../play/tally';

export const { roles } = rolesFrom([], SKILLS);
export const columns = columnsFor(roles, SKILLS, 'house');

export const person = (more = '') => `---\npresence: 3\nwits: 2\n${more}---\n`;

export async function court(notes, near = '') {
  const vault = memoryVault(notes);
  const core = await launch(vault, [{ ...tally, kinds: [character, archetypeNote] }]);
  const plan = (text, { from = 'name', people = [], ...setting } = {}) => {
    const shown = columns.slice(columns.findIndex(({ id }) => id === from));
    const folder = core.homeFor(character, near);
    return planIntake(core, readPaste(text, columns, shown, people), { near, folder, columns, ...setting });
  };
  const paste = (text, options?) => core.edits.make(editFor('Paste', plan(text, options).people));
  return { vault, core, plan, paste };
}
