import { parseLinktext } from 'obsidian-test-mocks/obsidian';
import { placeNear } from '../controls/placement.mjs';
import { Component } from '../core/component.mjs';
import { Keymap } from '../core/keymap.mjs';
import { Excerpt, followLinks } from './render.mjs';

const DELAY = 300;

export class HoverPopover extends Component {
  hoverEl = createDiv('popover hover-popover');

  constructor(parent, targetEl, waitTime = DELAY) {
    super();
    Object.assign(this, { parent, targetEl });
    setTimeout(() => (targetEl.matches(':hover') ? this.#show() : (this.targetEl = null)), waitTime);
  }

  #show() {
    const { hoverEl, targetEl, parent } = this;
    parent.hoverPopover = this;
    this.load();
    placeNear(hoverEl, targetEl.getBoundingClientRect(), targetEl.doc);
    const isWanted = () => targetEl.isConnected && (targetEl.matches(':hover') || hoverEl.matches(':hover'));
    this.registerInterval(setInterval(() => isWanted() || this.hide(), DELAY));
    this.registerDomEvent(
      targetEl.doc,
      'pointerdown',
      ({ target }) => hoverEl.contains(target) || this.hide(),
    );
  }

  hide() {
    if (this.parent.hoverPopover === this) this.parent.hoverPopover = null;
    this.targetEl = null;
    this.hoverEl.remove();
    this.unload();
  }
}

/** Answers `hover-link`, for the sources that have been registered. */
export function enablePagePreview(app) {
  let latest;
  app.workspace.on('hover-link', ({ event, source, hoverParent, targetEl, linktext, sourcePath = '' }) => {
    const settings = app.workspace.hoverLinkSources[source];
    if (!settings || latest?.targetEl === targetEl) return;
    if (settings.defaultMod && !Keymap.isModifier(event, 'Mod')) return;
    const { path, subpath } = parseLinktext(linktext);
    const file = app.metadataCache.getFirstLinkpathDest(path, sourcePath);
    const popover = (latest = new HoverPopover(hoverParent, targetEl));
    const el = popover.hoverEl.createDiv('markdown-rendered');
    if (file?.extension !== 'md') return el.setText(file?.name ?? `“${path}” is not created yet.`);
    popover.hoverEl.prepend(createDiv({ cls: 'inline-title', text: file.basename }));
    followLinks(app, el, () => file.path, popover);
    popover.addChild(new Excerpt(app, el, { file, subpath }));
  });
}
