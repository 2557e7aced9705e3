import { setIcon } from '../controls/icons.mjs';
import { getFrontMatterInfo, readProperties } from '../files/frontmatter.mjs';
import { wholeLink } from '../files/links.mjs';

const isNested = (value) => typeof value === 'object' && value !== null;

function drawText(el, value) {
  const found = wholeLink(value);
  if (!found) return el.setText(String(value ?? ''));
  const attr = { 'data-href': found.link, href: found.link };
  return el.createEl('a', { cls: 'internal-link', text: found.displayText, attr });
}

/** Draws a value and names its icon. The app shows nested values as JSON. */
function drawValue(el, value) {
  if (Array.isArray(value) && !value.some(isNested)) {
    for (const item of value) drawText(el.createSpan('multi-select-pill'), item);
    return 'list';
  }
  if (isNested(value)) {
    el.createSpan({ cls: 'mod-unknown', text: JSON.stringify(value) });
    return 'file-question';
  }
  if (typeof value === 'boolean') {
    const attr = { disabled: '', checked: value ? '' : null, 'aria-label': String(value) };
    el.createEl('input', { type: 'checkbox', attr });
    return 'square-check';
  }
  drawText(el, value);
  return typeof value === 'number' ? 'binary' : 'text';
}

export function drawProperties(parent, text) {
  const properties = readProperties(text);
  if (!properties && !getFrontMatterInfo(text).frontmatter.trim()) return;
  const el = parent.createDiv('metadata-container');
  el.createDiv({
    cls: 'metadata-properties-heading',
    text: properties ? 'Properties' : 'Invalid properties',
  });
  for (const [key, value] of Object.entries(properties ?? {})) {
    const row = el.createDiv({ cls: 'metadata-property', attr: { 'data-property-key': key } });
    const icon = row.createSpan('metadata-property-icon');
    row.createDiv({ cls: 'metadata-property-key', text: key });
    setIcon(icon, drawValue(row.createDiv('metadata-property-value'), value));
  }
}
