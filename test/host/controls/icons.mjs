import { createElement, icons } from 'lucide';
import { placeNear } from './placement.mjs';

const TOOLTIP_DELAY = 500;
const custom = new Map();

export function addIcon(id, content) {
  custom.set(id, content);
}

export function removeIcon(id) {
  custom.delete(id);
}

export function getIcon(id) {
  if (custom.has(id)) {
    const svg = createSvg('svg', { cls: ['svg-icon', id], attr: { viewBox: '0 0 100 100' } });
    return Object.assign(svg, { innerHTML: custom.get(id) });
  }
  const name = id.replace(/^lucide-/, '');
  const shapes = icons[name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase())];
  return shapes ? createElement(shapes, { class: `svg-icon lucide-${name}` }) : null;
}

/** An unknown name draws nothing, as in the app. */
export function setIcon(el, id) {
  const icon = getIcon(id);
  el.empty();
  if (icon) el.append(icon);
}

export function iconButton(parent, icon, label, onClick, cls = '') {
  const button = parent.createEl('button', { cls: `clickable-icon ${cls}`, attr: { 'aria-label': label } });
  setIcon(button, icon);
  button.addEventListener('click', onClick);
  return button;
}

export function setTooltip(el, text, { placement, delay } = {}) {
  el.setAttrs({
    'aria-label': text,
    'data-tooltip-position': placement ?? null,
    'data-tooltip-delay': delay ?? null,
  });
}

let tooltip;
let timer;

function hideTooltip() {
  clearTimeout(timer);
  tooltip?.remove();
}

export function displayTooltip(el, text, { placement } = {}) {
  hideTooltip();
  tooltip = createDiv({ cls: 'tooltip', text });
  placeNear(tooltip, el.getBoundingClientRect(), el.doc, {
    centred: true,
    above: placement === 'top',
    gap: 8,
  });
}

/** The app shows the closest `aria-label` around the pointer as a tooltip, whether or not one was meant. */
export function enableTooltips(doc) {
  let hovered;
  doc.addEventListener('pointerover', ({ target }) => {
    const el = target.closest?.('[aria-label]');
    if (el === hovered) return;
    hovered = el;
    hideTooltip();
    if (!el?.ariaLabel) return;
    const { tooltipPosition: placement, tooltipDelay = TOOLTIP_DELAY } = el.dataset;
    timer = setTimeout(() => el.isConnected && displayTooltip(el, el.ariaLabel, { placement }), tooltipDelay);
  });
  doc.addEventListener('pointerdown', hideTooltip, true);
  doc.addEventListener('keydown', hideTooltip, true);
}
