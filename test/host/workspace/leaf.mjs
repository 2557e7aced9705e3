import { setIcon } from '../controls/icons.mjs';
import { Menu } from '../controls/menu.mjs';
import { Events } from '../core/events.mjs';
import { DeferredView, EmptyView } from './view.mjs';

const VIEW_TYPES = { md: 'markdown', canvas: 'canvas' };

export class WorkspaceLeaf extends Events {
  parent = null;
  pinned = false;
  hoverPopover = null;
  containerEl = createDiv('workspace-leaf');
  tabHeaderEl = createDiv('workspace-tab-header');
  /** The changes of view under way, which happen one at a time. */
  working = Promise.resolve();
  #iconEl = this.tabHeaderEl.createDiv('workspace-tab-header-inner-icon');
  #titleEl = this.tabHeaderEl.createDiv('workspace-tab-header-inner-title');
  #resizes;

  constructor(app, saved) {
    super();
    const { workspace } = app;
    this.app = app;
    this.id = saved?.id ?? Math.random().toString(16).slice(2);
    this.view = saved ? new DeferredView(this, saved.state) : new EmptyView(this);
    this.view.open(this.containerEl);
    this.updateHeader();
    const closeEl = this.tabHeaderEl.createDiv('workspace-tab-header-inner-close-button clickable-icon');
    setIcon(closeEl, 'x');
    this.tabHeaderEl.onClickEvent(({ target }) =>
      closeEl.contains(target) ? this.detach() : workspace.setActiveLeaf(this),
    );
    this.tabHeaderEl.addEventListener('contextmenu', (event) =>
      this.fillMenu(Menu.forEvent(event), 'tab-header'),
    );
    for (const type of ['pointerdown', 'focusin']) {
      this.containerEl.addEventListener(
        type,
        () => workspace.activeLeaf === this || workspace.setActiveLeaf(this),
        true,
      );
    }
  }

  #watchSize() {
    this.#resizes?.disconnect();
    this.#resizes = new this.containerEl.win.ResizeObserver(() => this.onResize());
    this.#resizes.observe(this.containerEl);
  }

  placeIn(group) {
    this.parent = group;
    group.bodyEl.append(this.containerEl);
    this.#watchSize();
  }

  get isDeferred() {
    return this.view instanceof DeferredView;
  }

  getRoot() {
    return this.parent?.parent;
  }

  getContainer() {
    return this.getRoot().win ? this.getRoot() : this.app.workspace.rootSplit;
  }

  getIcon() {
    return this.view.getIcon();
  }

  getDisplayText() {
    return this.view.getDisplayText();
  }

  getViewState() {
    const { view, pinned } = this;
    return {
      type: view.getViewType(),
      state: view.getState(),
      pinned,
      icon: view.getIcon(),
      title: view.getDisplayText(),
    };
  }

  getEphemeralState() {
    return this.view.getEphemeralState();
  }

  setEphemeralState(state) {
    this.view.setEphemeralState(state);
  }

  setPinned(pinned) {
    this.pinned = pinned;
    this.trigger('pinned-change', pinned);
  }

  togglePinned() {
    this.setPinned(!this.pinned);
  }

  onResize() {
    this.view.onResize();
  }

  updateHeader() {
    const title = this.getDisplayText();
    setIcon(this.#iconEl, this.getIcon());
    this.#titleEl.setText(title);
    this.view.titleEl?.setText(title);
    this.tabHeaderEl.setAttrs({ 'aria-label': title, role: 'tab', 'data-type': this.view.getViewType() });
  }

  fillMenu(menu, source) {
    const { workspace } = this.app;
    const add = (title, icon, act) => menu.addItem((item) => item.setTitle(title).setIcon(icon).onClick(act));
    add('Close', 'x', () => this.detach());
    add('Move to main area', 'app-window', () => workspace.moveLeaf(this, workspace.rootSplit));
    add('Move to right sidebar', 'panel-right', () => workspace.moveLeaf(this, workspace.rightSplit));
    add('Move to new window', 'picture-in-picture', () => workspace.moveLeafToPopout(this));
    this.view.onPaneMenu(menu.addSeparator(), source);
    return menu;
  }

  #inTurn(job) {
    const done = this.working.then(job);
    this.working = done.catch(() => {});
    return done;
  }

  async open(view) {
    await this.view.close();
    this.view = view;
    await view.open(this.containerEl);
    return view;
  }

  /** A view is opened first and given its state afterwards. */
  async #become({ type, state = {} }) {
    const create = this.app.workspace.viewCreators.get(type);
    if (!create) await this.open(new DeferredView(this, { type, state }));
    else if (this.isDeferred || this.view.getViewType() !== type) await this.open(create(this));
    await this.view.setState(state, { history: false });
    this.updateHeader();
  }

  async setViewState(viewState, ephemeral) {
    const { workspace } = this.app;
    await this.#inTurn(() => this.#become(viewState));
    if (!this.parent) return;
    if (viewState.active) workspace.setActiveLeaf(this, { focus: true });
    if (ephemeral) this.setEphemeralState(ephemeral);
    workspace.onLayoutChange();
  }

  loadIfDeferred() {
    const canLoad = () => this.isDeferred && this.app.workspace.viewCreators.has(this.view.getViewType());
    return this.#inTurn(() => canLoad() && this.#become(this.view.saved));
  }

  defer() {
    const saved = this.getViewState();
    return this.#inTurn(() => this.open(new DeferredView(this, saved)));
  }

  openFile(
    file,
    {
      state,
      eState,
      active = this === this.app.workspace.activeLeaf || !this.app.workspace.activeLeaf?.view.navigation,
    } = {},
  ) {
    const type = VIEW_TYPES[file.extension] ?? 'image';
    return this.setViewState({ type, state: { ...state, file: file.path }, active }, eState);
  }

  detach() {
    if (!this.parent) return;
    this.parent.remove(this);
    this.#resizes.disconnect();
    this.#inTurn(() => this.view.close());
    this.app.workspace.onLayoutChange();
  }
}
