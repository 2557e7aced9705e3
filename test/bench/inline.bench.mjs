import { closeBrowser, openVault } from '../harness/vault.mjs';
import { FRAME_MS, median, report } from './measure.mjs';

const ROLLS = 500;
const STEPS = 120;
const FORMS = [
  (i) => `2d6 + ${i}`,
  (i) => `4d6kh3 + presence + ${i}`,
  (i) => `pool presence + persuasion vs ${1 + (i % 4)}`,
  (i) => `pool ${1 + (i % 9)} vs [[Corvin]].persuade`,
];

/** Two rolls a paragraph. With another prefix they are ordinary code, which shows what the host costs. */
function noteOf(prefix) {
  const code = (i) => `\`${prefix}: ${FORMS[i % FORMS.length](i)}\``;
  const lines = Array.from({ length: ROLLS / 2 }, (_, i) => `Try ${code(2 * i)} or ${code(2 * i + 1)}.`);
  return `---\npresence: 4\npersuasion: 3\n---\nTop\n\n${lines.join('\n\n')}\n`;
}

/** The work of each step, from the start of its frame until that frame is painted. */
const frames = (page, action) =>
  page.evaluate(
    async ([action, steps]) => {
      const { editor, contentEl } = window.app.workspace.getMostRecentLeaf().view;
      const scroller = contentEl.querySelector('.cm-scroller, .markdown-preview-view');
      const frame = () => new Promise(requestAnimationFrame);
      const times = [];
      if (action === 'type') editor.setCursor({ line: 6, ch: 0 });
      for (let step = 0; step < steps; step++) {
        // Asked for first, so that the editor's own callbacks for that frame are counted.
        const next = frame();
        const start = performance.now();
        if (action === 'type') editor.replaceSelection('a');
        else scroller.scrollTop += 60;
        const acted = performance.now() - start;
        await next;
        const began = performance.now();
        const painted = await window.scheduler.postTask(() => performance.now(), {
          priority: 'user-blocking',
        });
        times.push(acted + painted - began);
      }
      scroller.scrollTop = 0;
      return times;
    },
    [action, STEPS],
  );

async function measure(prefix) {
  const vault = await openVault({
    'Rolls.md': noteOf(prefix),
    'Corvin.md': '---\nwits: 3\nrhetoric: 3\n---\n',
  });
  const times = {};
  const note = await vault.open('Rolls.md', 'live');
  // A result on show makes every edit and every new section look for its place.
  if (prefix === 'roll')
    await note
      .getByRole('button', { name: /^Roll / })
      .first()
      .click();
  await vault.page.mouse.move(0, 0);
  times['Typing in Live Preview'] = await frames(vault.page, 'type');
  times['Scrolling in Live Preview'] = await frames(vault.page, 'scroll');
  await vault.open('Rolls.md', 'reading');
  times['Scrolling in Reading view'] = await frames(vault.page, 'scroll');
  await vault.close();
  return times;
}

const [plain, rolls] = [await measure('code'), await measure('roll')];
await closeBrowser();

const slowest = (times) => Math.max(...times);
report(
  `A note with ${ROLLS} inline rolls, over ${STEPS} frames`,
  Object.entries(rolls).flatMap(([name, times]) => [
    { name: `${name}: median frame`, value: median(times), unit: 'ms' },
    { name: '  the same note without rolls', value: median(plain[name]), unit: 'ms' },
    { name: `${name}: slowest frame`, value: slowest(times), unit: 'ms', atMost: FRAME_MS },
    { name: '  the same note without rolls', value: slowest(plain[name]), unit: 'ms' },
  ]),
);
