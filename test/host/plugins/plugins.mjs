import * as state from '@codemirror/state';
import * as view from '@codemirror/view';
import * as obsidian from '../obsidian.mjs';
import { dataPath } from './plugin.mjs';

const MODULES = { obsidian, '@codemirror/state': state, '@codemirror/view': view };

/** Compiles and runs a `main.js`. The source URL is how stack traces tell its code from the app's. */
export function evaluate(source, id) {
  const require = (name) => {
    if (!MODULES[name]) throw new Error(`Cannot find module '${name}'`);
    return MODULES[name];
  };
  const module = { exports: {} };
  window.eval(`(function (require, module, exports) {${source}\n})\n//# sourceURL=plugin:${id}`)(
    require,
    module,
    module.exports,
  );
  return module.exports;
}

export class Plugins {
  plugins = {};
  manifests = {};
  enabledPlugins = new Set();
  /** What plugins saved themselves: any other text in their data file came from outside. */
  savedData = new Set();
  #app;
  #installed = {};

  constructor(app, installed) {
    this.#app = app;
    for (const plugin of installed) {
      const { id } = plugin.manifest;
      this.#installed[id] = plugin;
      this.manifests[id] = { ...plugin.manifest, dir: `${app.vault.configDir}/plugins/${id}` };
    }
    for (const event of ['created', 'modified']) app.disk.on(event, (path) => this.#noticeData(path));
  }

  #noticeData(path) {
    const plugin = Object.values(this.plugins).find(({ manifest }) => dataPath(manifest) === path);
    if (plugin && !this.savedData.delete(this.#app.disk.peek(path))) plugin.onExternalSettingsChange?.();
  }

  getPlugin(id) {
    return this.plugins[id] ?? null;
  }

  async enablePlugin(id) {
    if (this.plugins[id]) return true;
    const { main, styles } = this.#installed[id];
    const exported = evaluate(main, id);
    const plugin = new (exported.default ?? exported)(this.#app, this.manifests[id]);
    const styleEl = document.head.createEl('style', { text: styles });
    plugin.register(() => styleEl.remove());
    this.plugins[id] = plugin;
    this.enabledPlugins.add(id);
    this.#app.workspace.trigger('css-change');
    await plugin.load();
    return true;
  }

  async disablePlugin(id) {
    this.plugins[id]?.unload();
    delete this.plugins[id];
    this.enabledPlugins.delete(id);
    await this.#app.workspace.viewsSettled();
  }

  async enablePluginAndSave(id) {
    await this.enablePlugin(id);
    this.plugins[id].onUserEnable();
    return true;
  }

  disablePluginAndSave(id) {
    return this.disablePlugin(id);
  }
}
