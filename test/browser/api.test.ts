import { expect, test } from 'vitest';
import { openVault } from '../harness';
import { DUEL } from './scene-pane';

async function withApi(files = {}) {
  const vault = await openVault({ ...DUEL, ...files });
  const api = await vault.page.evaluateHandle(() => window.app.plugins.plugins.intrigue.api);
  const caller =
    (handle) =>
    (method, ...args) =>
      handle.evaluate((it, [name, rest]) => it[name](...rest), [method, args]);
  const start = async () =>
    caller(
      await api.evaluateHandle((it) =>
        it.startScene({ sides: [['Ann.md'], ['Guard.md']], log: 'Logs/Gate.md' }),
      ),
    );
  return { vault, call: caller(api), start };
}

const SLIGHT = {
  actor: 'Ann.md',
  action: 'engage',
  approach: 'command',
  faces: [6, 5, 5, 1, 1, 1],
  buy: ['command.slight'],
};

test('character reads the note as it is on disk, and names each problem', async () => {
  const { call } = await withApi({
    'Odd.md':
      '---\nspirit: "3"\nfocus: high\nempathy: 2\nbonds: ["[[ann]] 3", "[[Ghost]]", "[[Guard]] 0"]\n---\n',
    'Broken.md': '---\nat: [[Harbour]] (for now)\n---\n',
    'Script.md': '---js\n{ pool: window.ran = 6 }\n---\n',
  });
  expect(await call('character', 'Ann.md')).toEqual({
    face: 4,
    slights: 0,
    defenses: { charm: 1, deceive: 1, persuade: 1, command: 3, invoke: 1 },
    bonds: [],
    leverage: [],
    problems: [],
  });
  expect(await call('character', 'Odd.md')).toMatchObject({
    face: undefined,
    defenses: { charm: 3, command: undefined },
    bonds: [
      { with: 'Ann.md', rating: 3, strained: false },
      { with: 'Ghost', rating: 1, strained: false },
    ],
    problems: [expect.stringMatching(/Odd\.md.*focus/)],
  });
  expect((await call('character', 'Script.md')).face).toBeUndefined();
  await expect(call('character', 'Broken.md')).rejects.toThrow(/Broken\.md.*line 2/);
  await expect(call('character', 'Nobody.md')).rejects.toThrow('Nobody.md: There is no such note');
});

test('setBond and addLeverage write only their entries, and refuse bad input', async () => {
  const { vault, call } = await withApi();
  const secret = 'a | b ]] ---\n`c` <img onerror=x> <% d %>';
  await Promise.all([
    call('setBond', 'Ann.md', 'Guard.md', 2),
    call('addLeverage', 'Ann.md', 'Guard.md', secret),
  ]);
  expect(await call('character', 'Ann.md')).toMatchObject({ leverage: [{ over: 'Guard.md', secret }] });
  const saved = await vault.read('Ann.md');
  expect(saved).toContain('born: 0412\nbonds:\n  - with: "[[Guard]]"\n    rating: 2\nleverage:');

  await expect(call('setBond', 'Ann.md', 'Guard.md', 6)).rejects.toThrow('0 to 5');
  await expect(call('setBond', 'Ann.md', 'Ann.md', 1)).rejects.toThrow('two people');
  await expect(call('setBond', 'Ann.md', 'Gaurd.md', 1)).rejects.toThrow('Gaurd.md');
  await expect(call('addLeverage', 'Ann.md', 'Guard.md', ' ')).rejects.toThrow('secret');
  expect(await vault.read('Ann.md')).toBe(saved);
});

test('roll and odds read stats from a note', async () => {
  const { call } = await withApi();
  expect((await call('roll', '(presence + 1)d6', { note: 'Ann.md' })).faces).toHaveLength(5);
  expect(await call('odds', '1d2 + [[Ann]].face')).toEqual({
    min: 5,
    max: 6,
    mean: 5.5,
    chances: [
      [5, 0.5],
      [6, 0.5],
    ],
  });
  await expect(call('roll', '1d6 + presense', { note: 'Ann.md' })).rejects.toThrow('presence');
});

test('a scripted scene saves each round, and undo puts the notes back', async () => {
  const { vault, start } = await withApi();
  const scene = await start();
  await scene('act', SLIGHT);
  await scene('endRound');
  expect(await vault.read('Guard.md')).toContain('slights: 1');

  await expect(scene('act', SLIGHT)).rejects.toThrow('choices.reaction');
  await scene('act', { ...SLIGHT, choices: { falter: 'Submit' } });
  await scene('end');
  expect(await vault.read('Guard.md')).toContain('slights: 2');
  expect((await vault.files()).filter((path) => path.includes('journal'))).toEqual([]);

  for (let steps = 0; steps < 4; steps++) await scene('undo');
  expect(await vault.read('Guard.md')).toBe(DUEL['Guard.md']);
  await expect(scene('undo')).rejects.toThrow('nothing to undo');
});

test('a conflict rejects and changes nothing', async () => {
  const { vault, start } = await withApi();
  const scene = await start();
  await scene('act', SLIGHT);
  const edited = DUEL['Guard.md'].replace('face: 1', 'face: 1\r\nslights: 1');
  await vault.write('Guard.md', edited);
  await expect(scene('endRound')).rejects.toThrow(/conflict.*Guard\.md.*Slights/);
  expect(await vault.read('Guard.md')).toBe(edited);
  await expect(scene('act', SLIGHT)).rejects.toThrow('already acted');
});

test('calling again after a failed write finishes that save, and plays no further round', async () => {
  const { vault, start } = await withApi();
  const scene = await start();
  await scene('act', SLIGHT);
  await vault.failWrite({ path: 'Guard.md', when: 'before', times: 1 });
  await expect(scene('endRound')).rejects.toThrow('Guard.md');
  await scene('endRound');
  expect(await vault.read('Guard.md')).toContain('slights: 1');
  expect((await vault.read('Logs/Gate.md')).match(/\[!intrigue\].*/g)).toEqual(['[!intrigue] Round 1']);
});

test('a scene refuses a cast or a log that it can’t use', async () => {
  const { vault, call } = await withApi({ 'Odd.md': '---\npool: lots\ndc: 2\nface: 4\n---\n' });
  const start = (sides, log = 'Log.md') => call('startScene', { sides, log });
  await expect(start([['Ann.md'], ['Odd.md']])).rejects.toThrow(/Odd\.md.*pool/);
  await expect(start([['Ann.md'], ['Ann.md']])).rejects.toThrow('twice');
  await expect(start(['Ann.md'])).rejects.toThrow('lists of note paths');
  await expect(start([['Ann.md'], ['Guard.md']], '../Log.md')).rejects.toThrow('in the vault');
  expect(await vault.takeWrites()).toEqual([]);
});

test('a script that has just written is answered from what it wrote, however late the cache is', async () => {
  const vault = await openVault(DUEL, { cacheDelay: 5000 });
  const found = await vault.page.evaluate(async (turn) => {
    const { vault: files, plugins } = window.app;
    const { api } = plugins.plugins.intrigue;
    const slights = () => api.roll('slights', { note: 'Guard.md' }).total;
    const scene = await api.startScene({ sides: [['Ann'], ['Guard']], log: 'Log' });
    await scene.act(turn);
    await scene.endRound();
    const saved = slights();
    await files.modify(files.getFileByPath('Guard.md'), '---\npool: 3\nslights: 7\n---\n');
    await files.create('New.md', '---\npresence: 5\n---\n');
    await api.character('New.md');
    return [saved, slights(), api.odds('presence', { note: 'New.md' }).max];
  }, SLIGHT);
  expect(found).toEqual([1, 7, 5]);
});

test('a roll never uses the stats from before a script’s own write', async () => {
  const vault = await openVault(DUEL, { cacheDelay: 1000 });
  const found = await vault.page.evaluate(async () => {
    const { vault: files, metadataCache, plugins } = window.app;
    const { api } = plugins.plugins.intrigue;
    const write = (yaml) => files.modify(files.getFileByPath('Guard.md'), `---\n${yaml}\n---\n`);
    const indexed = () => new Promise((resolve) => metadataCache.on('changed', resolve));
    function total(expression, note = 'Guard.md') {
      try {
        return api.roll(expression, { note }).total;
      } catch (error) {
        return error.message;
      }
    }
    await write('dc: 7');
    const atOnce = [
      total('dc'),
      total('[[Guard]].dc', 'Ann.md'),
      total('1d1 + presence', 'Ann.md'),
      total('1d1'),
    ];
    await api.character('Guard.md');
    const afterReading = total('dc');
    await write('dc: [8');
    await api.character('Guard.md').catch(() => {});
    const broken = total('dc');
    await write('dc: 9');
    while (metadataCache.getCache('Guard.md').frontmatter?.dc !== 9) await indexed();
    await new Promise((resolve) => setTimeout(resolve, 100));
    return [...atOnce, afterReading, broken, total('dc')];
  });
  const unread = expect.stringMatching(/^Guard.md .*await api.character/);
  expect(found).toEqual([unread, unread, 5, 1, 7, unread, 9]);
});

test('a script may add a token twice, and a false one stays false', async () => {
  const ann = '---\nleverage: [{over: "[[Guard]]", secret: A debt, fake: true}]\n---\n';
  const vault = await openVault({ ...DUEL, 'Ann.md': ann });
  await vault.page.evaluate(() =>
    window.app.plugins.plugins.intrigue.api.addLeverage('Ann', 'Guard', 'A debt'),
  );
  expect(await vault.read('Ann.md')).toBe(ann);
});

test('two scenes start at once, and a turn follows a rename and refuses a misnamed field', async () => {
  const { vault, start } = await withApi({ 'Court/Di.md': '' });
  await vault.page.evaluate(() => {
    const { api } = window.app.plugins.plugins.intrigue;
    return Promise.all(['A', 'B'].map((log) => api.startScene({ sides: [['Ann'], ['Guard']], log })));
  });
  const scene = await start();
  const { faces, ...unrolled } = SLIGHT;
  await expect(scene('act', { ...unrolled, dice: faces })).rejects.toThrow(/"dice".*faces/);
  await expect(scene('act', { ...SLIGHT, choices: { acept: ['bond'] } })).rejects.toThrow(/"acept".*accept/);
  await expect(scene('act')).rejects.toThrow('needs an actor');

  await vault.rename('Guard.md', 'Court/Sentry.md');
  await vault.rename('Ann.md', 'Court/Ann.md');
  await scene('act', { ...SLIGHT, actor: 'Court/Ann', target: 'Guard.md' });
  await scene('endRound');
  expect(await vault.read('Court/Sentry.md')).toContain('slights: 1');
});

const SPELLINGS = [
  '---\ndc: 1\nSpirit: "3"\nFOCUS: +2\nslights:\nbonds: ["[[Guard]] 3"]\n---\n',
  '\uFEFF---\r\ndc: 1\r\nattributes:\r\n    spirit: 3\r\n    focus: 2\r\nBonds: {Guard: 3}\r\n---',
  '---\ndc: 1\nstats: {spirit: 3, focus: 2}\nbonds:\n- with: [[Guard]]\n  rating: 3\n---\n',
  '---\ndc: 1\nspirit: 3\nfocus: 2\nbonds:\n  - with: "[[guard#Past|him]]"\n    rating: "3" # old\n---\n',
  '---\ndc: 1\nspirit: 3\nfocus: 2\nbonds:\n  - {with: "[him](Guard.md)", rating: 3}\nleverage:\n---\n',
];

test('every spelling of a character reads, changes and plays alike, straight after it is written', async () => {
  const { vault } = await withApi();
  const found = await vault.page.evaluate(async (texts) => {
    const { api } = window.app.plugins.plugins.intrigue;
    const results = [];
    for (const [i, text] of texts.entries()) {
      const { path } = await window.app.vault.create(`Zoë (李明 ${i}) 🐉.md`, text);
      const before = await api.character(path);
      await Promise.all([
        api.setBond(path, 'Guard.md', 1),
        ...Array.from({ length: 20 }, (_, n) => api.addLeverage(path, 'Ann.md', `Secret ${n}`)),
      ]);
      const scene = await api.startScene({ sides: [['Ann.md'], [path]], log: path });
      const faces = [6, 6, 6, 6, 6, 6];
      await scene.act({
        actor: 'Ann.md',
        action: 'engage',
        approach: 'command',
        faces,
        buy: ['command.slight'],
      });
      await scene.end();
      const { face, slights, bonds, leverage, problems } = await api.character(path);
      results.push([before.bonds[0].rating, face, slights, bonds, leverage.length, problems]);
    }
    return results;
  }, SPELLINGS);
  expect(found).toEqual(
    SPELLINGS.map(() => [3, 5, 1, [{ with: 'Guard.md', rating: 1, strained: false }], 20, []]),
  );
});

test('a scene of more than 100 characters is refused', async () => {
  const crowd = Array.from({ length: 100 }, (_, n) => `Crowd/${n}.md`);
  const { call } = await withApi(Object.fromEntries(crowd.map((path) => [path, ''])));
  await expect(call('startScene', { sides: [['Ann.md'], crowd], log: 'Log.md' })).rejects.toThrow(
    'at most 100',
  );
});

test('the index reads no file when a note changes, and follows the newest of quick writes', async () => {
  const { vault, call } = await withApi();
  await call('setBond', 'Ann.md', 'Guard.md', 1);
  await vault.settle();
  await vault.takeReads();
  await vault.page.evaluate(async () => {
    const file = window.app.vault.getFileByPath('Ann.md');
    for (const luck of [1, 2, 3]) await window.app.vault.modify(file, `---\nluck: ${luck}\n---\n`);
  });
  await vault.settle();
  expect((await call('roll', 'luck', { note: 'Ann.md' })).total).toBe(3);
  expect(await vault.takeReads()).toEqual([]);
});
