import { Component } from '../core/component.mjs';
import { toHtml } from './parser.mjs';
import { renderSection, sanitizeHTMLToDom } from './render.mjs';

/** Each row's cells, with their offsets in the table's text. */
function cellsOf(text) {
  const rows = [...text.matchAll(/.+/g)].filter((_, index) => index !== 1);
  return rows.map((row) =>
    [...row[0].matchAll(/(?:\\.|[^|])+/g)].map(({ 0: padded, index }) => ({
      text: padded.trim(),
      from: row.index + index + Math.min(padded.length - padded.trimStart().length, padded.length - 1),
    })),
  );
}

/**
 * A table in Live Preview. It is rendered a cell at a time, and a click gives that cell an editor of its own.
 * `text()` is the table's source as it stands, and `edit(el, cell, onClose)` opens that editor.
 */
export function drawTable(text, place, edit) {
  const table = sanitizeHTMLToDom(toHtml(text())).firstElementChild;
  for (const el of table.querySelectorAll('th, td')) {
    const source = () => cellsOf(text())[el.parentElement.rowIndex][el.cellIndex];
    let component;
    const draw = () => {
      component = place.component.addChild(new Component());
      const cell = { text: source()?.text.replaceAll('\\|', '|') ?? '' };
      el.replaceChildren(renderSection(cell, { ...place, component }, createDiv('table-cell-wrapper')));
    };
    draw();
    el.addEventListener('click', (event) => {
      if (event.defaultPrevented || !source() || el.find('.cm-editor')) return;
      place.component.removeChild(component);
      edit(el.firstElementChild, source(), draw);
    });
  }
  return table;
}
