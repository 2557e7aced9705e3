// A table with a die in its first header gets a button there, which lights the row that it rolls.
import { setIcon } from 'obsidian';
import { fairDice } from '../../dice/random';
import { roll } from '../../dice/roll';
import { odds } from '../../dice/roll-odds';
import { createLookup, tableError } from '../../notes/tables/lookup';
import { dieIn } from '../../notes/tables/ranges';
import { readTable } from '../../notes/tables/table';
import { diceScope } from '../../ui/dice/scope';
import { flash } from '../../ui/dice/flash';
import type { Host } from '../../ui/host';
import { keepClicks } from '../blocks';

const LIT = 'intrigue-lit';
const LONGEST_HEADER = 60;

export const isDieHeader = (cell: Element | null): boolean =>
  Boolean(cell?.querySelector('.intrigue-table-roll'));

function rollOn(host: Host, table: HTMLTableElement, header: string, path: string): number {
  const rows = Array.from(table.rows);
  const cells = rows.map((row) => Array.from(row.cells, (cell) => cell.textContent.trim()));
  cells[0]?.splice(0, 1, header);
  const { lookup } = readTable(cells, {});
  if (!lookup) throw tableError('No row of this table has a number in its first column.');
  const scope = diceScope(host, path);
  const { problems, rowFor } = createLookup(lookup.rows, odds(lookup.die, scope));
  if (problems[0]) host.notify(problems.slice(0, 3).join(' '));
  for (const row of rows) row.removeClass(LIT);
  const { total } = roll(lookup.die, scope, fairDice);
  const lit = rows[lookup.rows[rowFor(total)]?.number ?? 0];
  lit?.addClass(LIT);
  lit?.scrollIntoView({ block: 'nearest' });
  flash(lit);
  return total;
}

function addButton(host: Host, cell: HTMLElement, header: string, path: () => string, parent = cell): void {
  const table = cell.closest('table');
  if (!table || isDieHeader(cell)) return;
  const holder = parent.createSpan('intrigue intrigue-roll intrigue-table-roll');
  const button = holder.createEl('button', { type: 'button', attr: { 'aria-label': 'Roll on this table' } });
  const output = holder.createEl('b', { attr: { 'aria-live': 'polite' } });
  setIcon(button, 'dices');
  keepClicks(holder);
  button.addEventListener('click', () =>
    host.attempt(() => output.setText(` ${rollOn(host, table, header, path())}`)),
  );
}

export function addTableButtons(host: Host, el: HTMLElement, path: () => string): void {
  const isDie = (text: string) => text.length < LONGEST_HEADER && dieIn(text) !== undefined;
  const heads = el.findAll('thead th:first-child');
  for (const cell of heads) if (isDie(cell.textContent)) addButton(host, cell, cell.textContent, path);

  // Live Preview may render a table a cell at a time, before the cell is in it.
  const text = heads.length ? '' : el.textContent;
  if (!isDie(text)) return;
  el.win.requestAnimationFrame(() => {
    const cell = el.closest<HTMLElement>('th:first-child');
    if (cell) addButton(host, cell, text, path, el.querySelector('p') ?? el);
  });
}
