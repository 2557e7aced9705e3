import { enableTooltips } from '../controls/icons.mjs';
import { copyStyles, extendWindow } from '../core/dom.mjs';
import { Platform } from '../core/platform.mjs';

const SIDEBAR_WIDTH = 300;
const NARROWEST_SIDEBAR = 200;

export class WorkspaceTabs {
  children = [];
  current = null;

  constructor(parent) {
    this.parent = parent;
    this.containerEl = parent.containerEl.createDiv('workspace-tabs');
    this.headerEl = this.containerEl.createDiv({
      cls: 'workspace-tab-header-container',
      attr: { role: 'tablist' },
    });
    this.bodyEl = this.containerEl.createDiv('workspace-tab-container');
  }

  add(leaf) {
    this.children.push(leaf);
    this.headerEl.append(leaf.tabHeaderEl);
    leaf.placeIn(this);
    this.select(this.current ?? leaf);
    return leaf;
  }

  select(leaf) {
    this.current = leaf;
    for (const each of this.children) {
      each.containerEl.toggle(each === leaf);
      each.tabHeaderEl.toggleClass('is-active', each === leaf);
    }
  }

  remove(leaf) {
    const at = this.children.indexOf(leaf);
    this.children.remove(leaf);
    leaf.parent = null;
    leaf.tabHeaderEl.remove();
    leaf.containerEl.remove();
    if (this.current === leaf) this.select(this.children[at] ?? this.children.at(-1));
    if (!this.children.length) this.parent.removeGroup(this);
  }
}

export class WorkspaceSplit {
  children = [];
  collapsed = false;

  constructor(workspace, parentEl, cls) {
    this.workspace = workspace;
    this.containerEl = parentEl.createDiv(`workspace-split ${cls}`);
  }

  get leaves() {
    return this.children.flatMap((group) => group.children);
  }

  /** The group of tabs for a new leaf: the first one, or a new one. */
  group(split = false) {
    if (split || !this.children.length) this.children.push(new WorkspaceTabs(this));
    return this.children.at(split ? -1 : 0);
  }

  removeGroup(group) {
    this.children.remove(group);
    group.containerEl.remove();
  }

  serialize() {
    const groups = this.children.map(({ children, current }) => ({
      current: children.indexOf(current),
      leaves: children.map((leaf) => ({ id: leaf.id, state: leaf.getViewState() })),
    }));
    return { groups, collapsed: this.collapsed, size: this.size };
  }
}

export class WorkspaceSidedock extends WorkspaceSplit {
  constructor(workspace, parentEl, side) {
    super(workspace, parentEl, `mod-sidedock mod-${side}-split`);
    const handle = this.containerEl.createDiv('workspace-leaf-resize-handle');
    handle.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener('pointermove', ({ pointerId, clientX }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      const { left, right } = this.containerEl.getBoundingClientRect();
      this.setSize(Math.max(NARROWEST_SIDEBAR, side === 'left' ? clientX - left : right - clientX));
    });
    this.size = SIDEBAR_WIDTH;
    this.collapsed = true;
    this.#draw();
  }

  #draw() {
    this.containerEl.setCssProps({ '--sidebar-width': `${this.size}px` });
    this.containerEl.toggleClass('is-sidedock-collapsed', this.collapsed);
  }

  #change(state) {
    Object.assign(this, state);
    this.#draw();
    this.workspace.onLayoutChange();
  }

  setSize(size) {
    this.#change({ size });
  }

  expand() {
    if (Platform.isPhone) this.workspace.closeDrawers();
    this.#change({ collapsed: false });
  }

  collapse() {
    this.#change({ collapsed: true });
  }

  toggle() {
    if (this.collapsed) this.expand();
    else this.collapse();
  }

  removeGroup(group) {
    super.removeGroup(group);
    if (!this.children.length) this.collapse();
  }
}

/** Makes a window the app's: keys, tooltips, and `activeWindow` following the user. */
export function adoptWindow(app, win) {
  const activate = () => Object.assign(window, { activeWindow: win, activeDocument: win.document });
  for (const type of ['focus', 'pointerdown', 'keydown']) win.addEventListener(type, activate, true);
  app.keymap.listen(win);
  enableTooltips(win.document);
  activate();
}

/** A pop-out: a real second window, with its own document and constructors. */
export class WorkspaceWindow extends WorkspaceSplit {
  #styles;

  constructor(workspace, win) {
    extendWindow(win);
    win.document.write('<!doctype html><html lang="en"><meta charset="utf-8"><title>Pop-out</title><body>');
    win.document.close();
    super(workspace, win.document.body.createDiv('app-container').createDiv('workspace'), 'mod-root');
    this.win = win;
    this.doc = win.document;
    const dress = () => copyStyles(this.doc, 'is-popout-window');
    dress();
    this.#styles = workspace.on('css-change', dress);
    adoptWindow(workspace.app, win);
    win.addEventListener('pagehide', () => this.leaves.forEach((leaf) => leaf.detach()));
  }

  removeGroup(group) {
    super.removeGroup(group);
    if (this.children.length) return;
    this.workspace.offref(this.#styles);
    this.workspace.windows.remove(this);
    Object.assign(window, { activeWindow: window, activeDocument: document });
    this.workspace.trigger('window-close', this, this.win);
    this.win.close();
  }
}
