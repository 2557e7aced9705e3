// Pacts, morale, romance and arbitration, in the pane and in their blocks, at the usual size and at ten times that.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { clickToPaint, FRAME_MS, medianOf, report, timeToShow } from './measure.mjs';

const RUNS = 3;
const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const note = (properties, block) =>
  `---\n${JSON.stringify(properties)}\n---\n\n${block ? `\`\`\`intrigue-${block}\n\`\`\`\n` : ''}`;
const notes = (count, name, properties, block) =>
  Object.fromEntries(many(count, (i) => [`${name} ${i}.md`, note(properties(i), block)]));
const links = (count, name) => many(count, (i) => `[[${name} ${i}]]`);

function campaign(scale) {
  const facts = many(3 * scale, (i) => `Fact ${i}`);
  const pact = () => ({ pact_maker: '[[Maren]]', pact_spirit: '[[Heron]]', pact_volume: 5 });
  const romance = (i) => ({
    romance_between: ['[[Lover 0]]', `[[Lover ${i + 1}]]`],
    obstacles: ['Cheating hearts', 'Deal breaker', 'Influential rival'],
  });
  const party = () => ({
    party_reputation: 3 * scale,
    lp: 4 * scale,
    hex: 'K7',
    items: facts,
    information: facts,
  });
  const rumour = (i) => ({ rumour: `Rumour ${i}`, hex: `K${i}`, known_by: ['[[Party 0]]'] });
  return {
    'Empty.md': '',
    'Maren.md': note({ cunning: 3, attune: 3 }),
    'Heron.md': note({ spirit_tier: 2, dominion_influence: 2 }),
    ...notes(3 * scale, 'Pact', pact, 'pact'),
    'Weir.md': note(
      {
        pact_negotiator: '[[Maren]]',
        pact_spirit: '[[Heron]]',
        pact_request: 'Flight',
        pact_offering: 'Work',
      },
      'pacts',
    ),
    'Sable.md': note({ vers_discipline: 2, vers_intimidation: 4 }),
    ...notes(4 * scale, 'Guard', (i) => ({ vers_discipline: i % 4 })),
    'Gate.md': note({ morale_party: ['[[Sable]]'], morale_foes: links(4 * scale, 'Guard') }, 'morale'),
    ...notes(2 * scale, 'Lover', () => ({ heart: 11, romance_wits: 9 })),
    ...notes(scale, 'Romance', romance),
    'Ferry.md': note({ romance_cast: links(2 * scale, 'Lover') }, 'romance'),
    ...notes(2 * scale, 'Party', party, 'party'),
    'Well.md': note(
      {
        arbitration_party: '[[Party 0]]',
        arbitration_factions: ['Herders', 'Miners'],
        arbitration_facts: facts.map((fact, i) => `${fact}: 7, ${7 + (i % 4)}`),
      },
      'arbitration',
    ),
    'Inn.md': note({ rumours: many(10 * scale, rumour) }, 'rumours'),
  };
}

const BLOCKS = {
  pact: 'Pact 0.md',
  pacts: 'Weir.md',
  morale: 'Gate.md',
  romance: 'Ferry.md',
  arbitration: 'Well.md',
  party: 'Party 0.md',
  rumours: 'Inn.md',
};

/** A click is undone before it is timed again. The last one stands, and leads on to the next. */
const GAMES = [
  { scene: 'Weir.md', clicks: { 'choose a Favor': /^Favor 3/, 'bargain for a pact': /^Roll for Maren/ } },
  { scene: 'Gate.md', first: 'All foes', clicks: { 'attack every foe’s Morale': 'Roll 3d6' } },
  { scene: 'Ferry.md', first: 'Accepted', clicks: { flirt: 'Roll 3d6' } },
  { scene: 'Well.md', clicks: { 'stake LP': 'Stake 2 LP', 'validate a fact': 'Roll 2d6' } },
];

async function timeClicks(vault, { scene, first, clicks }) {
  const pane = vault.pane('intrigue-scene');
  const button = (name) => pane.getByRole('button', { name, exact: typeof name === 'string' });
  await vault.open(scene);
  await vault.command('run-this-scene');
  await button('Start').click();
  if (first) await button(first).click();
  const rows = [];
  for (const [action, name] of Object.entries(clicks)) {
    const value = await medianOf(RUNS, async (run) => {
      if (run) await button('Undo').click();
      return clickToPaint(button(name));
    });
    rows.push({ name: `Click to paint: ${action}`, value, unit: 'ms', atMost: FRAME_MS });
  }
  return rows;
}

for (const scale of [1, 10]) {
  const vault = await openVault(campaign(scale));
  const rows = [];
  for (const [block, path] of Object.entries(BLOCKS))
    rows.push({ name: `Show intrigue-${block}`, value: await timeToShow(vault, path), unit: 'ms' });
  for (const game of GAMES) rows.push(...(await timeClicks(vault, game)));
  report(`${3 * scale} pacts, ${4 * scale} foes, ${2 * scale} lovers, ${3 * scale} facts`, rows);
  await vault.close();
}
await closeBrowser();
