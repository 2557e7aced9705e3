import { describe, expect, it } from 'vitest';
import { rollIn } from '../../../src/games/intrigue/play/dice-scope';
import { lastingEdit } from '../../../src/games/intrigue/play/cast';
import { linksWithin } from '../../../src/play/save/links-within';
import { character } from '../../../src/games/intrigue/rules/notes';
import { rename } from '../memory-vault';
import { bonded, openCore } from '../../games/intrigue/relations/relations';

const CAMPAIGN = '---\nintrigue_campaign: true\n---\n';
const pooled = (pool) => `---\npool: ${pool}\n---\n`;
const SHEET = (name) => `\`\`\`intrigue-sheet\ncharacter: ${name}\n\`\`\`\n`;

const courts = (files = {}) =>
  openCore({
    'East/Campaign.md': CAMPAIGN,
    'East/NPCs/Baron.md': pooled(3),
    'West/Campaign.md': CAMPAIGN,
    'West/NPCs/Baron.md': pooled(7),
    'West/Ana.md': bonded({ Baron: 2 }),
    ...files,
  });

const bondsOf = ({ core }, path) =>
  Object.fromEntries(
    Object.values(core.noteIndex.note(character, path).sheet.bonds).map((bond) => [bond.with, bond.rating]),
  );
const doubtsOf = ({ core }, path) => core.noteIndex.note(character, path).doubts;

async function repair(open, path) {
  const [{ linkpath, meant, elsewhere }] = doubtsOf(open, path);
  await open.core.repairLink(path, linkpath, meant ?? elsewhere);
  await open.write(path, open.vault.files.get(path));
}

describe('a link', () => {
  it.each(['Baron', 'NPCs/Baron'])('to %s never passes to another campaign’s unasked', async (name) => {
    const open = await courts({ 'West/Ana.md': bonded({ [name]: 2 }) });
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'West/NPCs/Baron.md': 2 });
    await open.remove('West/NPCs/Baron.md');
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ [`unwritten:${name}`]: 2 });
    expect(() => rollIn(open.core, `[[${name}]].pool`, 'West/Ana.md')).toThrow('write [[East/NPCs/Baron]]');
    await repair(open, 'West/Ana.md');
    expect(open.vault.files.get('West/Ana.md')).toBe(bonded({ 'East/NPCs/Baron': 2 }));
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'East/NPCs/Baron.md': 2 });
  });

  it('means a shared note when its campaign has none, but no shared note reaches into a campaign', async () => {
    const open = await courts({ 'Lore/Baron.md': '', 'Pia.md': bonded({ Ana: 1 }) });
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'West/NPCs/Baron.md': 2 });
    await open.remove('West/NPCs/Baron.md');
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'Lore/Baron.md': 2 });
    expect(doubtsOf(open, 'Pia.md')).toEqual([{ linkpath: 'Ana', elsewhere: 'West/Ana.md' }]);
  });

  it('to someone without a note isn’t taken by a note made in another campaign', async () => {
    const open = await courts({ 'West/Ana.md': bonded({ Ferryman: 1 }) });
    await open.write('East/Ferryman.md', '');
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'unwritten:Ferryman': 1 });
  });

  it('is written with a path unless the name alone can mean nobody else', async () => {
    const { core } = await courts({ 'Baron.md': '', 'East/Cy.md': '', 'West/Di.md': '' });
    const refs = ['West/Di.md', 'West/NPCs/Baron.md', 'East/Cy.md', 'Baron.md'];
    const { linkText, resolve } = core.context('West/Ana.md');
    expect(refs.map(linkText)).toEqual(['Di', 'West/NPCs/Baron', 'East/Cy', '/Baron']);
    expect(refs.map(linkText).map(resolve)).toEqual(refs);
  });
});

it('a block takes its rules from its own note’s campaign, or else from the first of its cast in one', async () => {
  const { homeOf } = (await courts()).core.resolver;
  expect(homeOf('West/Ball.md', ['Pia.md', 'East/NPCs/Baron.md'])).toBe('West/Ball.md');
  expect(homeOf('Ball.md', ['Pia.md', 'East/NPCs/Baron.md'])).toBe('East/NPCs/Baron.md');
});

describe('a former name', () => {
  it('serves the links that were there, through a chain, a restart and a new note of that name', async () => {
    let open = await openCore({ 'Ana.md': bonded({ Bo: 2 }), 'Bo.md': pooled(4), 'Plan.md': SHEET('Bo') });
    await open.move('Bo.md', 'Bob.md');
    await open.move('Bob.md', 'Court/Robert.md');
    await open.move('Plan.md', 'Court/Plan.md');
    open = await open.restart();
    expect(open.reads).toEqual([]);
    await open.write('Bo.md', '');
    expect(bondsOf(open, 'Ana.md')).toEqual({ 'Court/Robert.md': 2 });
    expect(open.core.resolver.resolve('Bo', 'Court/Plan.md', 'code')).toBe('Court/Robert.md');
    expect(doubtsOf(open, 'Ana.md')).toEqual([
      { linkpath: 'Bo', meant: 'Court/Robert.md', written: 'Bo.md' },
    ]);

    open.core.resolver.release('Ana.md', 'properties', 'Bo');
    await open.core.settled();
    expect(bondsOf(open, 'Ana.md')).toEqual({ 'Bo.md': 2 });
    expect(bondsOf(await open.restart(), 'Ana.md')).toEqual({ 'Bo.md': 2 });
  });

  it('serves no later link, in a new note or an old one, or typed again after a repair', async () => {
    let open = await openCore({ 'Ana.md': bonded({ Guard: 2 }), 'Cy.md': pooled(1), 'Guard.md': pooled(4) });
    await open.move('Guard.md', 'Bell.md');
    await repair(open, 'Ana.md');
    expect(open.vault.files.get('Ana.md')).toBe(bonded({ Bell: 2 }));
    for (const path of ['Ana.md', 'Cy.md', 'Di.md'])
      await open.write(path, bonded({ Guard: 1 }) + SHEET('Guard'));
    for (open of [open, await open.restart()]) {
      for (const path of ['Ana.md', 'Cy.md', 'Di.md']) {
        expect(bondsOf(open, path)).toEqual({ 'unwritten:Guard': 1 });
        expect(open.core.resolver.resolve('Guard', path, 'code')).toBe('unwritten:Guard');
      }
    }
  });

  it('isn’t confused with a quick NPC who has that name now', async () => {
    const { core, move, vault } = await openCore({ 'Ana.md': bonded({ Guard: 2 }), 'Guard.md': '' });
    await move('Guard.md', 'Bell.md');
    const scene = { notes: { character: { 'Ana.md': {}, 'unwritten:Guard': {} } } };
    expect(linksWithin(core, () => ({ state: scene, saved: {} }))('Ana.md').resolve('Guard')).toBe('Bell.md');
    const bond = { type: 'setBond', who: 'Ana.md', with: 'unwritten:Guard', rating: 5 } as const;
    await expect(core.edits.make(lastingEdit(core, 'A Bond', ['Ana.md'], bond))).rejects.toThrow(
      /Bell.*Repair/,
    );
    expect(vault.files.get('Ana.md')).toBe(bonded({ Guard: 2 }));
  });

  it('that an earlier version stored serves the links that are there at the first start', async () => {
    const files = { 'Ana.md': bonded({ Bo: 2, Cy: 1 }), 'Robert.md': '', 'Cyril.md': '', 'Cy.md': '' };
    const renames = [
      ['Bo.md', 'Robert.md'],
      ['Cy.md', 'Cyril.md'],
    ];
    let open = await openCore({ ...files, 'Plan.md': 'Try `roll: [[Bo]].pool`.' }, { renames });
    await open.write('Di.md', bonded({ Bo: 1 }));
    for (open of [open, await open.restart()]) {
      expect(bondsOf(open, 'Ana.md')).toEqual({ 'Robert.md': 2, 'Cy.md': 1 });
      expect(open.core.resolver.resolve('Bo', 'Plan.md', 'code')).toBe('Robert.md');
      expect(bondsOf(open, 'Di.md')).toEqual({ 'unwritten:Bo': 1 });
    }
  });

  it('costs no reading when a new, blank note is named', async () => {
    const open = await courts();
    await open.write('Untitled.md', '');
    await open.move('Untitled.md', 'Ideas.md');
    expect(open.reads).toEqual([]);
  });
});

describe('links keep their person', () => {
  it('when their own note moves to a campaign with a namesake', async () => {
    const open = await courts();
    await open.move('West/Ana.md', 'East/Ana.md');
    expect(bondsOf(await open.restart(), 'East/Ana.md')).toEqual({ 'West/NPCs/Baron.md': 2 });
  });

  it('when someone nearer is given that name, but not when a new note is', async () => {
    const open = await courts({
      'Cy.md': '',
      'Di.md': '',
      'West/Bo.md': bonded({ Cy: 1, Di: 2 }) + SHEET('Cy'),
    });
    await open.move('West/NPCs/Baron.md', 'West/Cy.md');
    await open.write('West/Untitled.md', '');
    await open.move('West/Untitled.md', 'West/Di.md');
    expect(bondsOf(open, 'West/Bo.md')).toEqual({ 'Cy.md': 1, 'West/Di.md': 2 });
    expect(open.core.resolver.resolve('Cy', 'West/Bo.md', 'code')).toBe('Cy.md');
  });
});

describe('when two notes swap names', () => {
  const start = () =>
    openCore({ 'Ann.md': '', 'Bo.md': '', 'Cy.md': bonded({ Ann: 1, Bo: 5 }) + SHEET('[[Ann]]') });
  const STEPS = [
    ['Ann', 'Spare'],
    ['Bo', 'Ann'],
    ['Spare', 'Bo'],
  ];

  it('links that Obsidian left alone keep their people, and can be repaired one by one', async () => {
    let open = await start();
    for (const [from, to] of STEPS) await open.move(`${from}.md`, `${to}.md`);
    open = await open.restart();
    for (const left of [2, 1, 0]) {
      expect(bondsOf(open, 'Cy.md')).toEqual({ 'Bo.md': 1, 'Ann.md': 5 });
      expect(doubtsOf(open, 'Cy.md') ?? []).toHaveLength(left);
      if (left) await repair(open, 'Cy.md');
    }
  });

  it('links that it rewrote are taken as they stand, while those in blocks keep their people', async () => {
    const open = await start();
    for (const [from, to] of STEPS) {
      await open.move(`${from}.md`, `${to}.md`);
      await open.write('Cy.md', open.vault.files.get('Cy.md').replace(`"[[${from}]]"`, `"[[${to}]]"`));
    }
    expect(bondsOf(open, 'Cy.md')).toEqual({ 'Bo.md': 1, 'Ann.md': 5 });
    expect(doubtsOf(open, 'Cy.md')).toBeUndefined();
    expect(open.core.resolver.resolve('Ann', 'Cy.md', 'code')).toBe('Bo.md');
  });

  it('and one is then deleted, links to them don’t pass to the other', async () => {
    const open = await start();
    for (const [from, to] of STEPS) await open.move(`${from}.md`, `${to}.md`);
    await open.remove('Bo.md');
    expect(bondsOf(open, 'Cy.md')).toEqual({ 'unwritten:Ann': 1, 'Ann.md': 5 });
  });
});

describe('a link that Obsidian rewrites', () => {
  it.each([
    ['East/NPCs/Count.md', 'Count'],
    ['East/Court/Baron.md', 'East/Court/Baron'],
  ])('for a namesake who moved to %s keeps its meaning, and is repaired with a path', async (to, text) => {
    let open = await courts();
    await open.move('East/NPCs/Baron.md', to);
    await open.write('West/Ana.md', bonded({ [text]: 2 }));
    open = await open.restart();
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'West/NPCs/Baron.md': 2 });
    await repair(open, 'West/Ana.md');
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'West/NPCs/Baron.md': 2 });
    expect(doubtsOf(open, 'West/Ana.md')).toBeUndefined();
  });

  it('from a path into a bare name still reaches the other campaign', async () => {
    const open = await courts({ 'West/Ana.md': bonded({ 'East/NPCs/Baron': 2 }) });
    await open.move('East/NPCs/Baron.md', 'East/NPCs/Count.md');
    await open.write('West/Ana.md', bonded({ Count: 2 }));
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'East/NPCs/Count.md': 2 });
  });

  it('when a campaign’s folder is renamed keeps each campaign’s own', async () => {
    const open = await courts({ 'East/Bea.md': bonded({ Baron: 1 }) });
    for (const path of open.vault.notesIn('East').sort()) {
      rename(open.vault, open.core, path, path.replace('East', 'Dawn'));
    }
    await open.core.settled();
    await open.write('West/Ana.md', bonded({ 'Dawn/NPCs/Baron': 2 }));
    await open.write('Dawn/Bea.md', bonded({ 'Dawn/NPCs/Baron': 1 }));
    expect(bondsOf(open, 'West/Ana.md')).toEqual({ 'West/NPCs/Baron.md': 2 });
    expect(open.rows({ near: 'Dawn/Bea.md' })).toEqual(['Dawn/Bea.md Dawn/NPCs/Baron.md 1']);
    expect(doubtsOf(open, 'Dawn/Bea.md')).toBeUndefined();
  });
});
