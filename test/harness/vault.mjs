import { AppWindow } from './app-window.mjs';
import { browser } from './browser.mjs';
import { readFolder, serveVault } from './server.mjs';

export { closeBrowser } from './browser.mjs';

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 844 };

/** A vault open in the simulated Obsidian. `test/README.md` describes each method. */
class OpenVault extends AppWindow {
  /** Page errors and `console.error` messages not yet taken. */
  errors = [];
  #server;

  constructor(page, server) {
    super(page);
    this.#server = server;
    page.context().on('weberror', (error) => this.errors.push(error.error().stack ?? String(error.error())));
    page.context().on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  async start() {
    await this.page.goto(this.#server.url);
    await this.page.evaluate(async () => void (await window.host.ready));
    await this.settle();
  }

  settle() {
    return this.page.evaluate(async () => {
      const { disk, metadataCache, workspace } = window.app;
      for (;;) {
        await workspace.viewsSettled();
        await disk.idle();
        if (!metadataCache.isBehind) break;
        await new Promise((resolve) => metadataCache.on('resolved', resolve));
      }
      await new Promise(requestAnimationFrame);
    });
  }

  async restart(options) {
    await this.page.evaluate(() => window.app.disk.idle());
    Object.assign(this.#server.options, options);
    await this.start();
  }

  read(path) {
    return this.page.evaluate(async (path) => {
      await window.app.disk.idle();
      return window.app.disk.peek(path);
    }, path);
  }

  files() {
    return this.page.evaluate(async () => {
      await window.app.disk.idle();
      return window.app.vault
        .getFiles()
        .map(({ path }) => path)
        .sort();
    });
  }

  async write(path, text) {
    await this.page.evaluate(
      ([path, text, { disk } = window.app]) => disk.enqueue(() => disk.putFile(path, text)),
      [path, text],
    );
    await this.settle();
  }

  async remove(path) {
    await this.page.evaluate((path, { disk } = window.app) => disk.enqueue(() => disk.remove(path)), path);
    await this.settle();
  }

  async rename(from, to) {
    await this.page.evaluate(
      async ([from, to]) => {
        const { vault, fileManager, disk } = window.app;
        const folder = to.split('/').slice(0, -1).join('/');
        if (folder && !disk.entries.has(folder))
          await disk.enqueue(() => disk.put(folder, { type: 'folder' }));
        await fileManager.renameFile(vault.getAbstractFileByPath(from), to);
      },
      [from, to],
    );
    await this.settle();
  }

  saveEditors() {
    return this.page.evaluate(() => window.app.workspace.saveEditors());
  }

  async command(id) {
    const fullId = id.includes(':') ? id : `${this.#server.pluginId}:${id}`;
    const ran = await this.page.evaluate((id) => window.app.commands.executeCommandById(id), fullId);
    if (!ran)
      throw new Error(`${fullId} is not available. These are: ${(await this.commands()).join(', ')}.`);
    await this.settle();
  }

  commands() {
    return this.page.evaluate(() => window.app.commands.listCommands().map(({ id }) => id));
  }

  async openSettings() {
    await this.page.evaluate((id) => {
      window.app.setting.open();
      window.app.setting.openTabById(id);
    }, this.#server.pluginId);
    return this.page.locator('.vertical-tab-content');
  }

  async settings() {
    return JSON.parse((await this.read(`.obsidian/plugins/${this.#server.pluginId}/data.json`)) ?? 'null');
  }

  notices() {
    return this.page.evaluate(() => window.host.obsidian.Notice.shown);
  }

  #take(record) {
    return this.page.evaluate(async (record) => {
      await window.app.disk.idle();
      return window.app.disk[record].splice(0);
    }, record);
  }

  takeWrites() {
    return this.#take('writes');
  }

  takeReads() {
    return this.#take('reads');
  }

  takeErrors() {
    return this.errors.splice(0);
  }

  failWrite({ path = '', when = 'before', skip = 0, times = 1, crash = false } = {}) {
    return this.page.evaluate((fault) => void window.app.disk.faults.push(fault), {
      path,
      when,
      skip,
      times,
      crash,
    });
  }

  stopFailing() {
    return this.page.evaluate(() => void window.app.disk.faults.splice(0));
  }

  async warmCache() {
    await this.page.evaluate(() => window.app.metadataCache.warm({ stored: false }));
    await this.settle();
  }

  async disablePlugin() {
    await this.page.evaluate((id) => window.app.plugins.disablePlugin(id), this.#server.pluginId);
    await this.settle();
    return this.page.evaluate(() => window.host.leaks());
  }

  async enablePlugin() {
    await this.page.evaluate((id) => window.app.plugins.enablePluginAndSave(id), this.#server.pluginId);
    await this.settle();
  }

  setTheme(theme) {
    return this.page.evaluate((theme) => window.app.setTheme(theme), theme);
  }

  setSidebarWidth(width) {
    return this.page.evaluate((width) => window.app.workspace.rightSplit.setSize(width), width);
  }

  async movePane(type, place) {
    await this.page.evaluate(
      ([type, place, { workspace } = window.app]) => {
        const [leaf] = workspace.getLeavesOfType(type);
        if (place === 'window') workspace.moveLeafToPopout(leaf);
        else workspace.moveLeaf(leaf, place === 'tab' ? workspace.rootSplit : workspace.rightSplit);
      },
      [type, place],
    );
    await this.settle();
  }

  async screenshot(path, target = this.page) {
    await this.settle();
    await target.screenshot({ path, animations: 'disabled' });
  }

  async close() {
    await this.page.context().close();
    this.#server.close();
  }
}

/** Opens `{ path: text }`, or a copy of a folder, with the built plugin. Close it, and the browser, when done. */
export async function openVault(
  source = {},
  { files, phone = false, viewport = phone ? PHONE : DESKTOP, scale = 1, ...options } = {},
) {
  const notes = { ...(typeof source === 'string' ? await readFolder(source) : source), ...files };
  const server = await serveVault(notes, {
    name: 'Test vault',
    theme: 'light',
    strictPaths: true,
    ...options,
  });
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await (
    await browser()
  ).newContext({ viewport, hasTouch: phone, deviceScaleFactor: scale, permissions });
  context.setDefaultTimeout(20_000);
  context.setDefaultNavigationTimeout(120_000);
  const vault = new OpenVault(await context.newPage(), server);
  await vault.start().catch(async (error) => {
    await vault.close();
    throw error;
  });
  return vault;
}
