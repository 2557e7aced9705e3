import { expect, test } from 'vitest';
import { seriousViolations } from '../../../harness/axe';
import { block, CORVIN, fromMenu, ISOLDE, openCourt, rowsOf } from '../../../browser/court';
import { namesIn, personIn, placesIn } from './web';

test.each(['reading', 'live'])('the web draws each tie, stays put and focuses, in %s view', async (mode) => {
  const { vault, note } = await openCourt(block('web'), { mode });
  const arrows = () =>
    note.locator('.all .line').evaluateAll((lines) =>
      lines.map((line) => {
        const { strokeWidth, strokeDasharray } = getComputedStyle(line);
        return `${line.getAttribute('d').split('M').length - 1} of ${strokeWidth}, ${strokeDasharray}`;
      }),
    );
  const places = await placesIn(note);
  expect((await arrows()).sort()).toEqual([
    '1 of 1.8px, none',
    '1 of 3.2px, 7px, 8px',
    '2 of 1.1px, none',
    '2 of 3px, 0.1px, 6px',
  ]);

  await vault.write('Isolde.md', ISOLDE.replace('rating: 2', 'rating: 5'));
  expect(await arrows()).toContain('1 of 3.9px, none');
  await vault.write('Corvin.md', CORVIN.replace('rating: 4', 'rating: 0'));
  expect(await placesIn(note)).toEqual(places);
  await vault.rename('Tam.md', 'Thomas.md');
  await expect.poll(async () => (await placesIn(note)).Thomas).toEqual(places.Tam);

  await personIn(note, 'Thomas').click();
  await fromMenu(vault, 'More for Thomas', 'Show only their ties');
  await expect.poll(() => namesIn(note)).toEqual(['Corvin', 'Thomas']);
  expect(await rowsOf(note)).toEqual(['Corvin Thomas 1', 'Corvin Thomas A debt']);
  expect(await seriousViolations(note.locator('.intrigue'))).toEqual([]);
  await note.getByRole('button', { name: 'Show everyone' }).click();
  await expect.poll(() => namesIn(note)).toHaveLength(4);
});

test('the wheel scrolls the note, while Ctrl zooms, a drag pans and keys do it all', async () => {
  const { vault, note } = await openCourt(block('web') + '\nProse.\n'.repeat(60));
  const { mouse, keyboard } = vault.page;
  const frame = () => note.locator('.intrigue-web').boundingBox();
  const places = await placesIn(note);
  const { x, y } = await frame();
  await mouse.move(x + 20, y + 200);
  await mouse.wheel(0, 40);
  await expect.poll(async () => (await frame()).y).toBe(y - 40);
  expect(await placesIn(note)).toEqual(places);

  await mouse.down();
  await mouse.move(x + 50, y + 210);
  await mouse.up();
  const panned = await placesIn(note);
  expect(panned.Tam).toEqual([places.Tam[0] + 30, places.Tam[1] + 10]);
  await keyboard.down('Control');
  await mouse.wheel(0, 100);
  await keyboard.up('Control');
  await expect.poll(() => placesIn(note)).not.toEqual(panned);
  await note.getByRole('button', { name: 'Fit', exact: true }).click();
  await expect.poll(() => placesIn(note)).toEqual(places);

  await note.getByRole('button', { name: 'Export and pins' }).focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await keyboard.press(key);
  const [rightmost] = Object.keys(places).sort((a, b) => places[b][0] - places[a][0]);
  await note.getByRole('button', { name: `More for ${rightmost}` }).waitFor();
  await keyboard.press('Escape');
  await note.getByRole('heading', { name: 'Most exposed' }).waitFor();
  await keyboard.press('Alt+ArrowRight');
  await personIn(note, 'pinned').waitFor();
  expect((await placesIn(note))[rightmost][0]).toBeGreaterThan(places[rightmost][0]);
});

test('the pane lays out 200 people alike each time, finds one, and pops out', async () => {
  const crowd = Array.from({ length: 196 }, (_, i) => [
    `Guest ${i}.md`,
    `---\nbonds: {Guest ${(i + 1) % 196}: 2, Guest ${(i * 7 + 3) % 196}: 1}\n---\n`,
  ]);
  const { vault } = await openCourt('', { files: Object.fromEntries(crowd) });
  const pane = vault.pane('intrigue-web');
  await vault.command('show-web');
  const places = await placesIn(pane);
  expect(new Set(Object.values(places).map(String)).size).toBe(200);
  await vault.restart();
  expect(await placesIn(pane)).toEqual(places);

  await pane.getByRole('button', { name: 'Who gets us to…' }).click();
  await vault.choose('Tam');
  await fromMenu(vault, 'More for Tam', 'Show only their ties');
  await expect.poll(() => namesIn(pane)).toEqual(['Corvin', 'Tam']);
  await vault.movePane('intrigue-web', 'window');
  const popout = await vault.popout();
  await popout.getByRole('button', { name: 'Show everyone' }).click();
  await expect.poll(() => namesIn(popout), { timeout: 20_000 }).toHaveLength(200);
});
