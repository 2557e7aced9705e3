// The fixture was saved by the first release. Never regenerate it: users' vaults hold journals like these.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasGame, SYSTEMS } from '../games/systems';
import { launch, memoryVault } from './memory-vault';

const FOLDER = 'test/fixtures/saved-vault';
const FILES = Object.fromEntries(
  readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(`${FOLDER}/${path}`, 'utf8')]),
);

const SCENES = [
  {
    game: 'intrigue',
    title: 'The petition',
    needs: 'Round 2, Isolde to spend',
    commands: [{ type: 'confirm' }, { type: 'endRound' }],
    saved: { 'Corvin.md': 'slights: 2', 'Scenes/The petition.md': '[!intrigue] Round 2' },
  },
  {
    game: 'pacts',
    title: 'The weir',
    needs: 'Signing or refusing',
    commands: [{ type: 'sign', service: 'acts' }],
    saved: { 'Pacts/Pact of Maren and Heron.md': 'pact_volume: 5' },
  },
  {
    game: 'morale',
    title: 'The gate',
    needs: 'Round 2',
    unfinished: true,
    commands: [],
    saved: { 'Sable.md': 'morale_shaken: 1', 'Hale.md': 'morale_shaken: 1', 'Scenes/The gate.md': 'Round 1' },
  },
  {
    game: 'romance',
    title: 'Spring',
    needs: 'Cy flirts',
    commands: [
      { type: 'flirt', ref: 'Cy.md', roll: 1 },
      { type: 'draft', draft: { name: 'Ann & Cy', introduction: '', obstacles: [1, 2, 3] } },
      { type: 'finish', creates: true },
    ],
    saved: { 'Ann.md': 'romance_wits: 29', 'Romances/Ann & Cy.md': 'romance_status: courting' },
  },
  {
    game: 'arbitration',
    title: 'The well',
    needs: 'The final roll',
    commands: [{ type: 'arbitrate', roll: [6, 6] }],
    saved: { 'Company.md': 'lp: 2', 'Well.md': 'arbitration_outcome: Impasse' },
  },
];

test.each(SCENES.filter(({ game }) => hasGame(game)))(
  '“$title” opens where it was left, and plays on to a save',
  async (left) => {
    const vault = memoryVault(FILES);
    const core = await launch(vault, SYSTEMS);
    expect(Object.fromEntries(vault.files)).toEqual(FILES);
    const scene = core.scenes.all().find((open) => open.history().title === left.title);
    expect(scene.system.needs(scene.view().state)).toBe(left.needs);
    expect(Boolean(scene.history().intent)).toBe(Boolean(left.unfinished));

    for (const command of left.commands) scene.send(command);
    await scene.save();
    for (const [path, text] of Object.entries(left.saved)) expect(vault.files.get(path)).toContain(text);
    expect(scene.view().waiting.changes).toEqual([]);
  },
);
