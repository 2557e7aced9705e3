import { setIcon } from '../controls/icons.mjs';

/** The icon is named by a style, which is known only once the callout is in the page. */
function drawIcon(callout) {
  const icon = callout.find('.callout-icon');
  const draw = () => setIcon(icon, callout.getCssPropertyValue('--callout-icon').trim());
  icon.onNodeInserted(draw, true);
  queueMicrotask(() => callout.isConnected && draw());
}

export function dressCallout(callout) {
  const [title, content] = callout.children;
  drawIcon(callout);
  if (!content.hasChildNodes() || !content.innerHTML.trim()) content.remove();
  if (!callout.dataset.calloutFold) return;
  const collapse = (collapsed) => {
    callout.toggleClass('is-collapsed', collapsed);
    content.toggle(!collapsed);
  };
  callout.addClass('is-collapsible');
  setIcon(title.createDiv('callout-fold'), 'chevron-down');
  collapse(callout.dataset.calloutFold === '-');
  title.addEventListener('click', (event) => {
    if (event.defaultPrevented || event.target.closest('a')) return;
    event.preventDefault();
    collapse(!callout.hasClass('is-collapsed'));
  });
}
