import { Keymap, Scope } from './core/keymap.mjs';
import { FileManager } from './files/file-manager.mjs';
import { MetadataCache } from './files/metadata-cache.mjs';
import { recall, remember } from './files/storage.mjs';
import { Vault } from './files/vault.mjs';
import { Processors } from './markdown/render.mjs';
import { Commands } from './plugins/commands.mjs';
import { SettingsModal } from './plugins/setting-tab.mjs';
import { Workspace } from './workspace/workspace.mjs';

export class App {
  scope = new Scope();
  keymap = new Keymap(() => this.workspace.activeLeaf?.view.scope ?? this.scope);
  processors = new Processors();
  lastEvent = null;

  constructor(disk, options) {
    const containerEl = document.body.createDiv('app-container');
    this.disk = disk;
    this.vault = new Vault(disk, options);
    this.metadataCache = new MetadataCache(this.vault, disk, options.cacheDelay);
    this.fileManager = new FileManager(this, options);
    this.workspace = new Workspace(this, containerEl);
    this.commands = new Commands(this);
    this.setting = new SettingsModal(this);
    this.statusBarEl = containerEl.createDiv('status-bar');
  }

  loadLocalStorage(key) {
    return recall(`plugin:${key}`);
  }

  saveLocalStorage(key, value) {
    remember(`plugin:${key}`, value);
  }

  isDarkMode() {
    return document.body.hasClass('theme-dark');
  }

  setTheme(theme) {
    document.body.toggleClass('theme-dark', theme === 'dark');
    document.body.toggleClass('theme-light', theme !== 'dark');
    remember('theme', theme);
    this.workspace.trigger('css-change');
  }
}
