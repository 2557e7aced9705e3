// What the app offers without any plugin: its views, commands, ribbon and settings.
import { iconButton } from '../controls/icons.mjs';
import { FuzzySuggestModal } from '../controls/suggest.mjs';
import { Platform } from '../core/platform.mjs';
import { CanvasView } from '../markdown/canvas-view.mjs';
import { MarkdownView } from '../markdown/markdown-view.mjs';
import { enablePagePreview } from '../markdown/page-preview.mjs';
import { SettingTab } from '../plugins/setting-tab.mjs';
import { FileExplorer } from './file-explorer.mjs';
import { adoptWindow } from './splits.mjs';
import { enableSwipes } from './swipes.mjs';
import { EmptyView, ImageView } from './view.mjs';

const VIEWS = {
  empty: EmptyView,
  markdown: MarkdownView,
  canvas: CanvasView,
  image: ImageView,
  'file-explorer': FileExplorer,
};

function pick(app, placeholder, items, getItemText, onChooseItem) {
  const modal = Object.assign(new FuzzySuggestModal(app), {
    getItems: () => items,
    getItemText,
    onChooseItem,
  });
  modal.setPlaceholder(placeholder);
  modal.setInstructions([
    { command: '↑↓', purpose: 'to navigate' },
    { command: '↵', purpose: 'to use' },
    { command: 'esc', purpose: 'to dismiss' },
  ]);
  modal.open();
}

class GeneralTab extends SettingTab {
  id = 'general';
  name = 'General';

  getSettingDefinitions() {
    const toggle = (name, key) => ({ name, control: { type: 'toggle', key } });
    const plugins = Object.values(this.app.plugins.manifests).map(({ name, id }) => toggle(name, id));
    return [toggle('Dark mode', 'dark'), { type: 'group', heading: 'Community plugins', items: plugins }];
  }

  getControlValue(key) {
    return key === 'dark' ? this.app.isDarkMode() : this.app.plugins.enabledPlugins.has(key);
  }

  async setControlValue(key, on) {
    const { app } = this;
    if (key === 'dark') app.setTheme(on ? 'dark' : 'light');
    else await (on ? app.plugins.enablePluginAndSave(key) : app.plugins.disablePluginAndSave(key));
    app.setting.openTabById(this.id);
  }
}

function coreCommands(app) {
  const { workspace, commands, vault, fileManager } = app;
  const open = (file, state) => workspace.getLeaf().openFile(file, { active: true, state });
  const palette = () => {
    const all = commands.listCommands().sort((a, b) => a.name.localeCompare(b.name));
    pick(
      app,
      'Select a command...',
      all,
      ({ name }) => name,
      ({ id }) => commands.executeCommandById(id),
    );
  };
  const switcher = () =>
    pick(
      app,
      'Find a note...',
      vault.getFiles(),
      ({ path }) => path.replace(/\.md$/, ''),
      (file) => open(file),
    );
  const newNote = async () =>
    open(await fileManager.createNewMarkdownFile(vault.getRoot(), 'Untitled'), { mode: 'source' });
  const toggleSource = (view = workspace.activeEditor) =>
    view?.leaf.setViewState({ type: 'markdown', state: { mode: 'source', source: !view.getState().source } });
  const switchTheme = () => app.setTheme(app.isDarkMode() ? 'light' : 'dark');
  return [
    {
      id: 'app:toggle-left-sidebar',
      name: 'Toggle left sidebar',
      top: 'panel-left',
      callback: () => workspace.leftSplit.toggle(),
    },
    { id: 'switcher:open', name: 'Open quick switcher', key: 'o', top: 'file-search', callback: switcher },
    {
      id: 'command-palette:open',
      name: 'Open command palette',
      key: 'p',
      top: 'terminal',
      callback: palette,
    },
    { id: 'file-explorer:new-file', name: 'Create new note', top: 'square-pen', callback: newNote },
    {
      id: 'app:toggle-right-sidebar',
      name: 'Toggle right sidebar',
      bottom: 'panel-right',
      callback: () => workspace.rightSplit.toggle(),
    },
    {
      id: 'theme:toggle-light-dark',
      name: 'Toggle light and dark mode',
      bottom: 'sun-moon',
      callback: switchTheme,
    },
    {
      id: 'app:open-settings',
      name: 'Open settings',
      key: ',',
      bottom: 'settings',
      callback: () => app.setting.open(),
    },
    {
      id: 'markdown:toggle-preview',
      name: 'Toggle Reading view',
      key: 'e',
      callback: () => workspace.activeEditor?.toggleMode(),
    },
    { id: 'editor:toggle-source', name: 'Toggle Live Preview and source mode', callback: toggleSource },
    {
      id: 'editor:save-file',
      name: 'Save current file',
      key: 's',
      callback: () => workspace.activeEditor?.save(),
    },
    { id: 'workspace:close', name: 'Close current tab', callback: () => workspace.activeLeaf.detach() },
  ];
}

export function buildShell(app) {
  const { workspace } = app;
  const { actionsEl, settingsEl } = workspace.leftRibbon;
  document.body.toggleClass(['is-mobile', 'is-phone'], Platform.isPhone);
  // The app sets this on every platform, though only a phone's bars float.
  document.body.addClass('is-floating-nav');
  if (Platform.isPhone) enableSwipes(workspace);
  adoptWindow(app, window);
  enablePagePreview(app);
  app.setting.addSettingTab(new GeneralTab(app));
  for (const [type, View] of Object.entries(VIEWS)) workspace.registerView(type, (leaf) => new View(leaf));
  for (const { id, name, key, top, bottom, callback } of coreCommands(app)) {
    app.commands.addCommand({ id, name, callback, hotkeys: key && [{ modifiers: ['Mod'], key }] });
    if (top ?? bottom)
      iconButton(top ? actionsEl : settingsEl, top ?? bottom, name, callback, 'side-dock-ribbon-action');
  }
}

export function firstLayout(app, { startNote, sidebarWidth }) {
  const only = (type, state = {}) => [{ leaves: [{ state: { type, state } }] }];
  return {
    main: {
      groups: app.vault.getFileByPath(startNote) ? only('markdown', { file: startNote }) : only('empty'),
    },
    left: { groups: only('file-explorer'), collapsed: Platform.isPhone, size: 240 },
    right: { size: sidebarWidth },
  };
}
