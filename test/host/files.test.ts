import { expect, test } from 'vitest';
import { openVault } from '../harness';
import { plugin } from './probe-plugin.mjs';

test('twenty writes in one tick all land, and create never overwrites', async () => {
  const vault = await openVault({ 'Tally.md': '' }, { plugin });
  const refusals = await vault.page.evaluate(async () => {
    const { vault } = window.app;
    const tally = vault.getFileByPath('Tally.md');
    await Promise.all(Array.from({ length: 20 }, () => vault.process(tally, (text) => `${text}|`)));
    const attempts = ['tally.md', 'Missing/New.md', 'Who?.md'].map((path) => vault.create(path, 'new'));
    return (await Promise.allSettled(attempts)).map(({ reason }) => reason?.message.slice(0, 12));
  });
  expect(await vault.read('Tally.md')).toBe('|'.repeat(20));
  expect(refusals).toEqual(['File already', 'ENOENT: no s', 'File name ca']);
  expect(await vault.takeWrites()).toHaveLength(20);
});

test('a write can fail before or after it lands, and a crash lasts until the restart', async () => {
  const vault = await openVault({ 'Log.md': '' }, { plugin });
  const append = (text) =>
    vault.page.evaluate(async (text) => {
      const [{ status }] = await Promise.allSettled([window.app.vault.adapter.append('Log.md', text)]);
      return status === 'fulfilled';
    }, text);
  await vault.failWrite({ path: 'Log', skip: 1 });
  expect([await append('a'), await append('b'), await append('c')]).toEqual([true, false, true]);
  await vault.failWrite({ when: 'after', crash: true });
  expect([await append('d'), await append('e')]).toEqual([false, false]);
  await vault.restart();
  await append('f');
  expect(await vault.read('Log.md')).toBe('acdf');
});

test('the cache is late and frozen, drops bad YAML, and says nothing of a rename', async () => {
  const vault = await openVault({ 'Broken.md': '---\nat: [[Harbour]] (for now)\n---\n' }, { plugin });
  const seen = await vault.page.evaluate(async () => {
    const { vault, metadataCache } = window.app;
    const resolved = () => new Promise((resolve) => metadataCache.on('resolved', resolve));
    const changed = [];
    metadataCache.on('changed', ({ path }) => changed.push(path));
    let atFirst;
    vault.on('create', (file) => (atFirst = metadataCache.getFileCache(file)));
    const [file] = await Promise.all([vault.create('New.md', '---\nfocus: 2\n---\n[[broken]]'), resolved()]);
    await Promise.all([vault.rename(file, 'Newer.md'), resolved()]);
    const { frontmatter } = metadataCache.getFileCache(file);
    const broken = 'frontmatter' in metadataCache.getCache('Broken.md');
    return {
      atFirst,
      frontmatter,
      frozen: Object.isFrozen(frontmatter),
      changed,
      broken,
      links: metadataCache.resolvedLinks,
    };
  });
  expect(seen).toEqual({
    atFirst: null,
    frontmatter: { focus: 2 },
    frozen: true,
    changed: ['New.md'],
    broken: false,
    links: { 'Broken.md': {}, 'Newer.md': { 'Broken.md': 1 } },
  });
});

test('a cold cache is empty until it is warmed', async () => {
  const vault = await openVault({ 'Isolde.md': '---\nfocus: 3\n---\n' }, { plugin, coldCache: true });
  const cached = () => vault.page.evaluate(() => window.app.metadataCache.getCache('Isolde.md'));
  expect(await cached()).toBeNull();
  await vault.warmCache();
  expect(await cached()).toMatchObject({ frontmatter: { focus: 3 } });
});

test('a link means the nearest note of that name', async () => {
  const vault = await openVault(
    { 'North/Duke.md': '', 'Far south/Duke.md': '', 'North/Dr. Vex.md': '' },
    { plugin },
  );
  const found = await vault.page.evaluate(() =>
    ['duke', 'North/Duke.md', '../North/Duke', 'Dr. Vex', 'orth/Duke'].map(
      (link) => window.app.metadataCache.getFirstLinkpathDest(link, 'Far south/Feast.md')?.path,
    ),
  );
  expect(found).toEqual([
    'Far south/Duke.md',
    'North/Duke.md',
    'North/Duke.md',
    'North/Dr. Vex.md',
    undefined,
  ]);
});

test.each([true, false])(
  'a rename rewrites whole links outside code (nested ones: %s)',
  async (nestedLinks) => {
    const note = (name, nested) =>
      [
        '\uFEFF---',
        `liege: '[[${name}|Sire]]' # kept`,
        'debt: "2 x [[Corvin]]"',
        'loose: [[Corvin]]',
        'bonds:',
        `  - with: "[[${nested}]]"`,
        '---',
        `> [[${name}#Past]] [him](${name}.md) \`[[Corvin]]\``,
        '```',
        '[[Corvin]]',
        '```',
      ].join('\r\n');
    const vault = await openVault(
      { 'Isolde.md': note('Corvin', 'Corvin'), 'Corvin.md': '' },
      { plugin, nestedLinks },
    );
    await vault.rename('Corvin.md', 'Court/Regent.md');
    expect(await vault.read('Isolde.md')).toBe(note('Regent', nestedLinks ? 'Regent' : 'Corvin'));
  },
);

test('a renamed folder takes its notes along, through a restart too', async () => {
  const vault = await openVault(
    { 'Court/Inner/Corvin.md': 'Him', 'Isolde.md': '[[Court/Inner/Corvin]]' },
    { plugin },
  );
  await vault.rename('Court', 'Exile');
  await vault.restart();
  expect(await vault.files()).toEqual(['Exile/Inner/Corvin.md', 'Isolde.md']);
  expect(await vault.read('Isolde.md')).toBe('[[Corvin]]');
});

test('processFrontMatter loses comments and layout', async () => {
  const vault = await openVault({ 'A.md': '---\n# mine\ntags: [a]\nbonus: +2\n---\nBody' }, { plugin });
  await vault.page.evaluate(() => {
    const { vault, fileManager } = window.app;
    return fileManager.processFrontMatter(vault.getFileByPath('A.md'), () => {});
  });
  expect(await vault.read('A.md')).toBe('---\ntags:\n  - a\nbonus: 2\n---\nBody');
});
