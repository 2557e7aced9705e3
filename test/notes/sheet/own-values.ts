import { expect } from 'vitest';
import { isOfKind } from '../../../src/notes/sheet/read-sheet';
import { readFrontmatter } from '../../../src/notes/yaml/frontmatter';
import { edit, note, read } from '../vault';

/** `yaml` uses the kind's property names for something else. It must raise no problem, and survive `change`. */
export function leavesOwnValuesAlone(kind, yaml, change) {
  expect(isOfKind(kind, readFrontmatter(note(yaml)), {})).toBe(false);
  const { sheet, problems } = read(note(yaml), kind);
  const edited = edit(note(yaml), change, kind);
  change(sheet);
  expect(problems).toEqual([]);
  expect(edited).toContain(yaml);
  expect(read(edited, kind)).toMatchObject({ sheet, problems: [] });
}
