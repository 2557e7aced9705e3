// The built plugin runs minified libraries and a patched gray-matter, which the unit tests never meet.
import { expect, test } from 'vitest';
import { openVault } from '../harness';

async function apiOf(files) {
  const { page } = await openVault(files);
  return (method, text) =>
    page.evaluate(([name, value]) => window.app.plugins.plugins.intrigue.api[name](value), [method, text]);
}

test('arithmetic keeps its precedence, signs and functions', async () => {
  const call = await apiOf({});
  const totals = {
    '2 + 3 * 4 - 1': 13,
    '(2 + 3) * -4': -20,
    '24 / 4 / 2': 3,
    '2 ^ 3 ^ 2': 512,
    '-2 ^ 2 + max(1, 9, 2)': 5,
  };
  for (const [text, total] of Object.entries(totals)) expect((await call('odds', text)).mean).toBe(total);
});

test('YAML is read, and its mistakes keep their lines', async () => {
  const call = await apiOf({
    'Ann.md': '---\nspirit: 3\nfocus: 2\nmet: {{date}}\nbonds:\n  [[Guard]]: 3\n---\n',
    'Guard.md': '---\nspirit: 3\nfocus: 2\nspirit: 4\n---\n',
    'Tabs.md': '---\nspirit: 3\nskills:\n\tinsight: 2\n---\n',
  });
  expect(await call('character', 'Ann.md')).toMatchObject({ face: 5, bonds: [{ rating: 3 }] });
  const answer = (path) => call('character', path).then(JSON.stringify, String);
  expect(await answer('Guard.md')).toMatch(/line 4.*spirit is given twice/);
  expect(await answer('Tabs.md')).toMatch(/line 4.*Indent with spaces/);
});
