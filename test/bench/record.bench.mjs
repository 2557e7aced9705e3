// A timeline and the campaign pane, after 200 sessions in a vault of 50,000 notes.
import { closeBrowser, openVault } from '../harness/vault.mjs';
import { importSource, median, report } from './measure.mjs';

const [NOTES, SESSIONS, CAST, SCENES, EDITS, ROUNDS] = [50_000, 200, 40, 2, 10, 4];
const { lineId } = await importSource('notes/markdown/record-lines');

function generate() {
  const files = {};
  const ratings = Array(CAST).fill(1);
  let [at, count] = [Date.UTC(2023, 0), 0];
  // Courtier 0 is a player's character, and has every fourth change.
  function line() {
    const who = count++ % 4 ? 1 + (count % (CAST - 1)) : 0;
    const change = `rating ${ratings[who]} → ${(ratings[who] = 1 + (ratings[who] % 5))}`;
    const bond = `[[Courtier ${who}]]: Bond with [[Courtier ${(who + 1) % CAST}]]`;
    return `- ${bond}: ${change}. Why: A word in the garden ^${lineId((at += 60_000), 0)}`;
  }
  const times = (length, make) => Array.from({ length }, (_, i) => make(i + 1)).join('\n');
  const turns = times(
    12,
    () => '> - [[Courtier 0]] speaks to [[Courtier 1]]: **5** **6** 2 1, and it lands.',
  );
  for (let session = 1; session <= SESSIONS; session++) {
    files[`Sessions/Session ${session}.md`] =
      `---\nintrigue_session: ${session}\ndate: 2024-01-01\n---\n\`\`\`intrigue-session\n\`\`\`\n\n${times(EDITS, line)}\n`;
    for (let scene = 1; scene <= SCENES; scene++) {
      const changes = () =>
        `> - Lasting changes in [[Session ${session}]]\n>     > [!intrigue-details]- Details\n${times(2, () => `>     > ${line()}`)}`;
      files[`Scenes/Scene ${session}-${scene}.md`] = times(
        ROUNDS,
        (round) => `> [!intrigue] Round ${round}\n${turns}\n${changes()}\n\n^intrigue-s-${round}\n`,
      );
    }
  }
  // Each courtier has a vow, a token and a secret, and the first session gave them the token.
  const open = (i) => {
    const other = `"[[Courtier ${(i + 2) % CAST}]]"`;
    files['Sessions/Session 1.md'] +=
      `- [[Courtier ${i}]]: Leverage over ${other.slice(1, -1)}, “Debts”: new ^${lineId(Date.UTC(2023, 0), i)}\n`;
    return `slights: ${i % 2}
leverage: [{ over: ${other}, secret: Debts }]
sworn_vows: [{ by: "[[Courtier ${i}]]", to: ${other}, words: Silence }]
known_secrets: [{ about: ${other}, secret: Debts }]
progress_clocks: [${i % 5 ? '' : `Plot ${i}`}]
`;
  };
  ratings.forEach((rating, i) => {
    files[`People/Courtier ${i}.md`] =
      `---\npool: 5\nbonds:\n  - with: "[[Courtier ${(i + 1) % CAST}]]"\n    rating: ${rating}\n${open(i)}---\n`;
  });
  for (let i = Object.keys(files).length; i < NOTES; i++)
    files[`Lore/${i % 50}/Page ${i}.md`] = `Page ${i}, on [[Courtier ${i % CAST}]].`;
  return files;
}

/** From asking for the pane to the paint of its first change. */
const openTimeline = (vault, place) =>
  vault.page.evaluate(async (place) => {
    const { workspace, plugins } = window.app;
    for (const leaf of workspace.getLeavesOfType('intrigue-timeline')) leaf.detach();
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const start = performance.now();
    await plugins.plugins.intrigue.host.showPane('intrigue-timeline', place);
    while (!document.querySelector('[data-type=intrigue-timeline] .change')) await frame();
    return performance.now() - start;
  }, place);

/** From asking for the pane until it has drawn its loose ends, then the last session, and their ages. */
const openCampaign = (vault) =>
  vault.page.evaluate(async () => {
    const { workspace, commands } = window.app;
    for (const leaf of workspace.getLeavesOfType('intrigue-campaign')) leaf.detach();
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    const start = performance.now();
    commands.executeCommandById('intrigue:show-campaign');
    async function timeTo(text) {
      while (
        !document
          .querySelector('.mod-root [data-type=intrigue-campaign] .intrigue')
          ?.textContent.includes(text)
      )
        await frame();
      return performance.now() - start;
    }
    const [drawn, session, ages] = await Promise.all(['Vows', 'Bond with', 'sessions old'].map(timeTo));
    return { drawn, session, ages };
  });

async function restart() {
  await vault.restart();
  await vault.page.waitForFunction(() => window.app.plugins.plugins.intrigue?.core.noteIndex.isReady());
  await vault.settle();
}

const vault = await openVault(generate());
await restart();
const logsRead = (await vault.takeReads()).filter((path) => /^(Sessions|Scenes)\//.test(path));

const bond = { note: 'People/Courtier 0.md', property: 'bonds', first: 'People/Courtier 1.md' };
const first = await openTimeline(vault, bond);
async function later(place) {
  const runs = [];
  while (runs.length < 5) runs.push(await openTimeline(vault, place));
  return median(runs);
}
report('The record: 200 sessions, 400 scenes and 5,200 lines among 50,000 notes', [
  { name: 'Logs read at start-up', value: logsRead.length, unit: '', atMost: 0 },
  { name: 'The first timeline after a start, of 1,300 changes', value: first, unit: 'ms', atMost: 100 },
  { name: 'That Bond’s timeline again', value: await later(bond), unit: 'ms', atMost: 100 },
  {
    name: 'A character’s timeline',
    value: await later({ note: 'People/Courtier 7.md' }),
    unit: 'ms',
    atMost: 100,
  },
]);

await vault.page.evaluate(() => window.app.workspace.detachLeavesOfType('intrigue-timeline'));
await restart();
const opens = [];
while (opens.length < 6) opens.push(await openCampaign(vault));
const PARTS = { drawn: 'clocks, scenes and loose ends', session: 'the last session', ages: 'the ages' };
report(
  'The campaign pane in that vault, with 100 loose ends',
  Object.entries(PARTS).flatMap(([part, name]) => [
    { name: `First after a start: ${name}`, value: opens[0][part], unit: 'ms', atMost: 100 },
    {
      name: `Again: ${name}`,
      value: median(opens.slice(1).map((run) => run[part])),
      unit: 'ms',
      atMost: 100,
    },
  ]),
);
await vault.close();
await closeBrowser();
