import { parseLinktext } from 'obsidian-test-mocks/obsidian';
import { debounce } from '../core/debounce.mjs';
import { Events, guarded } from '../core/events.mjs';
import { Platform } from '../core/platform.mjs';
import { recall, remember } from '../files/storage.mjs';
import { MarkdownView } from '../markdown/markdown-view.mjs';
import { sectionsAt } from '../markdown/render.mjs';
import { WorkspaceLeaf } from './leaf.mjs';
import { WorkspaceSidedock, WorkspaceSplit, WorkspaceWindow } from './splits.mjs';

export class Workspace extends Events {
  layoutReady = false;
  activeLeaf = null;
  windows = [];
  viewCreators = new Map();
  editorExtensions = [];
  editorSuggests = [];
  hoverLinkSources = { preview: { display: 'Reading view', defaultMod: false } };
  /** A view's state is stored only after this is asked for, by the view or by a change of layout. */
  requestSaveLayout = debounce(() => remember('layout', this.getLayout()), 1000);
  #waiting = [];
  #recent = [];
  #openFile = null;
  #announceLayout = debounce(() => this.trigger('layout-change'));

  constructor(app, parentEl) {
    super();
    this.app = app;
    this.containerEl = parentEl.createDiv('workspace');
    const ribbonEl = this.containerEl.createDiv('workspace-ribbon side-dock-ribbon mod-left');
    this.leftRibbon = {
      actionsEl: ribbonEl.createDiv('side-dock-actions'),
      settingsEl: ribbonEl.createDiv('side-dock-settings'),
    };
    this.leftSplit = new WorkspaceSidedock(this, this.containerEl, 'left');
    this.rootSplit = Object.assign(new WorkspaceSplit(this, this.containerEl, 'mod-root'), {
      win: window,
      doc: document,
    });
    this.rightSplit = new WorkspaceSidedock(this, this.containerEl, 'right');
    window.addEventListener('resize', () => this.trigger('resize'));
  }

  get leaves() {
    return [this.rootSplit, this.leftSplit, this.rightSplit, ...this.windows].flatMap(
      (split) => split.leaves,
    );
  }

  get editors() {
    return this.leaves.map(({ view }) => view).filter((view) => view instanceof MarkdownView);
  }

  get activeEditor() {
    return this.getActiveViewOfType(MarkdownView);
  }

  onLayoutReady(callback) {
    if (this.layoutReady) callback();
    else this.#waiting.push(callback);
  }

  getLayout() {
    const [main, left, right] = [this.rootSplit, this.leftSplit, this.rightSplit].map((split) =>
      split.serialize(),
    );
    return {
      main,
      left,
      right,
      windows: this.windows.map((each) => each.serialize()),
      active: this.activeLeaf?.id,
    };
  }

  /** Every tab comes back deferred, and only those in sight are loaded. */
  async restore(firstLayout) {
    const { main, left, right, windows = [], active } = recall('layout') ?? firstLayout;
    const fill = (split, { groups = [], collapsed = true, size } = {}) => {
      for (const { leaves, current = 0 } of groups) {
        const group = split.group(true);
        for (const saved of leaves) group.add(new WorkspaceLeaf(this.app, saved));
        group.select(group.children[current]);
      }
      if (size) split.setSize(size);
      if (!collapsed) split.expand?.();
    };
    fill(this.rootSplit, main);
    fill(this.leftSplit, left);
    fill(this.rightSplit, right);
    for (const saved of windows) fill(this.#openWindow(), saved);
    this.#loadVisible();
    await this.viewsSettled();
    this.setActiveLeaf(this.getLeafById(active) ?? this.rootSplit.group().current ?? this.getLeaf('tab'));
    this.layoutReady = true;
    this.onLayoutChange();
    for (const callback of this.#waiting.splice(0)) guarded(callback);
  }

  #loadVisible() {
    for (const leaf of this.leaves) {
      if (leaf.isDeferred && leaf.parent.current === leaf && !leaf.getRoot().collapsed)
        leaf.loadIfDeferred().catch(console.error);
    }
  }

  async viewsSettled() {
    await Promise.all(this.leaves.map((leaf) => leaf.working));
  }

  onLayoutChange() {
    if (!this.layoutReady) return;
    if (!this.rootSplit.leaves.length) this.#addLeaf(this.rootSplit.group());
    if (!this.activeLeaf?.parent) return this.setActiveLeaf(this.getMostRecentLeaf());
    this.#loadVisible();
    this.#announceLayout();
    this.requestSaveLayout();
    if (this.getActiveFile() === this.#openFile) return;
    this.#openFile = this.getActiveFile();
    this.trigger('file-open', this.#openFile);
  }

  /** Returns the way to take the view away again. Its tabs stay, and come back to life with the plugin. */
  registerView(type, create) {
    if (this.viewCreators.has(type))
      throw new Error(`Attempting to register an existing view type "${type}"`);
    this.viewCreators.set(type, create);
    this.onLayoutChange();
    return () => {
      this.viewCreators.delete(type);
      for (const leaf of this.getLeavesOfType(type)) leaf.defer();
    };
  }

  #addLeaf(group) {
    return group.add(new WorkspaceLeaf(this.app));
  }

  /** A browser may block the window, and then the main area has to do. */
  #openWindow({ size: { width = 900, height = 700 } = {} } = {}) {
    if (Platform.isMobile) throw new Error('Pop-out windows are not supported on mobile.');
    const win = window.open('', '_blank', `popup,width=${width},height=${height}`);
    if (!win) return this.rootSplit;
    const popout = new WorkspaceWindow(this, win);
    this.windows.push(popout);
    this.trigger('window-open', popout, win);
    return popout;
  }

  openPopoutLeaf(data) {
    return this.#addLeaf(this.#openWindow(data).group());
  }

  moveLeaf(leaf, split) {
    if (leaf.getRoot() === split) return;
    const { win } = leaf.containerEl;
    leaf.parent.remove(leaf);
    split.group().add(leaf);
    leaf.view.editor?.cm.setRoot(leaf.containerEl.doc);
    if (leaf.containerEl.win !== win) {
      for (const el of leaf.containerEl.findAllSelf('*')) el.dispatchEvent(new Event('window-migrated'));
    }
    split.expand?.();
    this.setActiveLeaf(leaf);
  }

  moveLeafToPopout(leaf, data) {
    const popout = this.#openWindow(data);
    this.moveLeaf(leaf, popout);
    return popout;
  }

  getLeaf(kind = false) {
    if (kind === 'window') return this.openPopoutLeaf();
    const recent = this.getMostRecentLeaf(
      this.activeLeaf?.getRoot()?.win ? this.activeLeaf.getRoot() : this.rootSplit,
    );
    if (!kind && recent?.view.navigation && !recent.pinned) return recent;
    const leaf = this.#addLeaf(kind === 'split' || !recent ? this.rootSplit.group(true) : recent.parent);
    this.setActiveLeaf(leaf);
    return leaf;
  }

  getLeftLeaf(split) {
    return this.#addLeaf(this.leftSplit.group(split));
  }

  getRightLeaf(split) {
    return this.#addLeaf(this.rightSplit.group(split));
  }

  async ensureSideLeaf(type, side, { active = false, split = false, reveal = true, state } = {}) {
    const leaf =
      this.getLeavesOfType(type)[0] ?? (side === 'left' ? this.getLeftLeaf(split) : this.getRightLeaf(split));
    if (active || reveal) await leaf.loadIfDeferred();
    if (state || leaf.view.getViewType() !== type) await leaf.setViewState({ type, state });
    if (reveal) await this.revealLeaf(leaf);
    if (active) this.setActiveLeaf(leaf, { focus: true });
    return leaf;
  }

  async revealLeaf(leaf) {
    leaf.parent.select(leaf);
    leaf.getRoot().expand?.();
    this.onLayoutChange();
    await leaf.loadIfDeferred();
  }

  closeDrawers() {
    for (const drawer of [this.leftSplit, this.rightSplit]) if (!drawer.collapsed) drawer.collapse();
  }

  setActiveLeaf(leaf, { focus = false } = {}) {
    if (!leaf.parent) return;
    const previous = this.activeLeaf;
    this.activeLeaf = leaf;
    this.#recent = [leaf, ...this.#recent.filter((other) => other !== leaf && other.parent)];
    leaf.parent.select(leaf);
    previous?.containerEl.removeClass('mod-active');
    leaf.containerEl.addClass('mod-active');
    if (focus) leaf.setEphemeralState({ focus });
    if (focus && Platform.isPhone && leaf.getRoot() === this.rootSplit) this.closeDrawers();
    if (leaf !== previous) this.trigger('active-leaf-change', leaf);
    this.onLayoutChange();
  }

  async openLinkText(linktext, sourcePath, newLeaf = false, openState = {}) {
    const { metadataCache, vault, disk } = this.app;
    const { path, subpath } = parseLinktext(linktext);
    const file =
      metadataCache.getFirstLinkpathDest(path, sourcePath) ??
      (await vault.create(path.replace(/(\.md)?$/, '.md'), ''));
    const eState = subpath ? { line: sectionsAt(disk.peek(file.path), subpath)[0]?.lineStart } : undefined;
    await this.getLeaf(newLeaf).openFile(file, {
      active: true,
      eState,
      state: { mode: 'preview' },
      ...openState,
    });
  }

  getMostRecentLeaf(root) {
    const inMainArea = (leaf) => (root ? leaf.getRoot() === root : leaf.getRoot()?.win);
    return this.#recent.find(inMainArea) ?? (root ?? this.rootSplit).children[0]?.current ?? null;
  }

  getActiveViewOfType(type) {
    return this.activeLeaf?.view instanceof type ? this.activeLeaf.view : null;
  }

  getActiveFile() {
    return this.activeLeaf?.view.file ?? this.getMostRecentLeaf()?.view.file ?? null;
  }

  getLastOpenFiles() {
    return this.#recent.flatMap(({ view }) => view.file?.path ?? []);
  }

  getLeafById(id) {
    return this.leaves.find((leaf) => leaf.id === id) ?? null;
  }

  getLeavesOfType(type) {
    return this.leaves.filter(({ view }) => view.getViewType() === type);
  }

  detachLeavesOfType(type) {
    for (const leaf of this.getLeavesOfType(type)) leaf.detach();
  }

  iterateAllLeaves(visit) {
    for (const leaf of this.leaves) visit(leaf);
  }

  iterateRootLeaves(visit) {
    for (const leaf of this.rootSplit.leaves) visit(leaf);
  }

  updateOptions() {
    for (const view of this.editors) view.updateOptions();
  }

  async saveEditors() {
    await Promise.all(this.editors.map((view) => view.save()));
  }
}
