import { expect, test } from 'vitest';
import { openVault } from '../harness';

test('the built plugin loads without Node, and writes nothing at start-up', async () => {
  const vault = await openVault({ 'Isolde.md': '---\npresence: 4\n---\n' }, { phone: true });
  const seen = await vault.page.evaluate(() => ({
    plugins: Object.keys(window.app.plugins.plugins),
    node: ['Buffer', 'process', 'require'].filter((name) => name in window),
  }));
  expect(seen).toEqual({ plugins: ['intrigue'], node: [] });
  expect(await vault.takeWrites()).toEqual([]);
});
