// The cast that the benchmarks of scenes share.
import { medianOf } from './measure.mjs';

const person = (i, count) => `---
player: ${i % 2 === 0}
presence: ${2 + (i % 3)}
cunning: ${1 + (i % 4)}
wits: 2
spirit: 3
focus: ${2 + (i % 2)}
persuasion: ${1 + (i % 3)}
command: 2
slights: 0
bonds:
  - with: "[[Guest ${(i + 1) % count}]]"
    rating: 2
---
A guest.`;

export function feast(count, { logBytes = 0, folder = '' } = {}) {
  const paths = Array.from({ length: count }, (_, i) => `${folder}Guest ${i}.md`);
  const sides = [0, 1].map((side) => paths.filter((_, i) => i % 2 === side));
  const earlier = '> [!intrigue] Round 1\n> - [[Guest 0]] holds silence.\n\n';
  const files = Object.fromEntries(paths.map((path, i) => [path, person(i, count)]));
  return { sides, files: { ...files, 'Log.md': earlier.repeat(logBytes / earlier.length) } };
}

/** From switching the plugin on until the scene is open again. */
export const resume = (vault) =>
  medianOf(3, async () => {
    await vault.disablePlugin();
    return vault.page.evaluate(async () => {
      const { plugins } = window.app;
      await plugins.enablePluginAndSave('intrigue');
      const start = performance.now();
      await new Promise(plugins.plugins.intrigue.core.scenes.onChange);
      return performance.now() - start;
    });
  });
