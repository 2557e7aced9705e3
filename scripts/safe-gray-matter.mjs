// gray-matter's own engines run a `---js` note with eval, and it expects Node's `fs` and `Buffer`, which a phone lacks.
import { readFile } from 'node:fs/promises';

const PATCHES = [
  [/gray-matter[\\/]lib[\\/]engines\.js$/, () => 'module.exports = {};'],
  [/gray-matter[\\/]index\.js$/, (source) => source.replace("require('fs')", '{}')],
  [/gray-matter[\\/]lib[\\/]utils\.js$/, (source) => `${source}\nconst Buffer = { from: (text) => text };`],
];

export const safeGrayMatter = {
  name: 'safe-gray-matter',
  setup(build) {
    for (const [filter, patch] of PATCHES)
      build.onLoad({ filter }, async ({ path }) => ({ contents: patch(await readFile(path, 'utf8')) }));
  },
};
