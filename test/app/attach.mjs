// A running Obsidian, reached through its debugging port. Only its public API and its page are used.
import { chromium } from 'playwright-core';
import { AppWindow } from '../harness/app-window.mjs';
import { MARK, markOf, PLUGIN } from './scratch-vault.mjs';

const PATIENCE = 20_000;
/** Obsidian has no public call to run a command, so they are picked from the palette. */
const COMMANDS = { 'run-this-scene': 'Run the scene in this note', 'player-view': 'Open the player view' };

/** Asks until there is an answer, or gives `undefined` when time is up. */
async function eventually(ask, patience = PATIENCE) {
  const deadline = Date.now() + patience;
  do {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 100));
  } while (Date.now() < deadline);
}

class AttachedVault extends AppWindow {
  /** The plugin's page errors and `console.error` messages. The app's own are not ours to judge. */
  errors = [];

  constructor(page) {
    super(page);
    const record = (text) => text.includes('plugin:intrigue') && this.errors.push(text);
    page.context().on('weberror', (error) => record(error.error().stack ?? ''));
    page.context().on('console', (message) => {
      if (message.type() === 'error') record(`${message.text()} (${message.location().url})`);
    });
  }

  async settle() {
    await this.page.waitForFunction(() => {
      const { workspace, vault, metadataCache } = window.app ?? {};
      return (
        workspace?.layoutReady && vault.getMarkdownFiles().every((file) => metadataCache.getFileCache(file))
      );
    });
  }

  async restart() {
    await this.page.evaluate(() => window.app.workspace.requestSaveLayout().run());
    await this.page.reload();
    await this.settle();
  }

  read(path) {
    return this.page.evaluate((path) => window.app.vault.adapter.read(path), path);
  }

  async create(files) {
    await this.page.evaluate(async (files) => {
      for (const [path, text] of Object.entries(files)) await window.app.vault.create(path, text);
    }, files);
    await this.settle();
  }

  async modify(path, text) {
    await this.page.evaluate(
      ([path, text, { vault } = window.app]) => vault.modify(vault.getFileByPath(path), text),
      [path, text],
    );
  }

  async rename(from, to) {
    await this.page.evaluate(
      ([from, to, { vault, fileManager } = window.app]) =>
        fileManager.renameFile(vault.getFileByPath(from), to),
      [from, to],
    );
  }

  async command(id) {
    await this.page.keyboard.press('ControlOrMeta+p');
    await this.page.locator('.prompt-input').fill(COMMANDS[id]);
    await this.page.locator('.prompt .suggestion-item', { hasText: COMMANDS[id] }).click();
  }

  /** What `locate` finds in sight, in whichever window or iframe the app has put it. */
  async anywhere(locate) {
    const found = await eventually(async () => {
      for (const frame of this.page
        .context()
        .pages()
        .flatMap((page) => page.frames())) {
        const locator = locate(frame).filter({ visible: true }).first();
        // Other windows and frames may close while they are searched.
        if (await locator.count().catch(() => 0)) return locator;
      }
    });
    if (!found) throw new Error(`No window shows ${locate(this.page)}.`);
    return found;
  }

  /** Closes the tabs and panes, and moves every file to the vault's own `.trash`. */
  async empty() {
    await this.page.evaluate(async (settings) => {
      const { workspace, vault } = window.app;
      const leaves = [];
      workspace.iterateAllLeaves((leaf) => void leaves.push(leaf));
      for (const leaf of leaves) {
        const { type } = leaf.getViewState();
        if (type === 'markdown') await leaf.view.save?.();
        if (/^(markdown|canvas|intrigue-)/.test(type)) leaf.detach();
      }
      for (const file of [...vault.getRoot().children]) await vault.trash(file, false);
      if (await vault.adapter.exists(settings)) await vault.adapter.remove(settings);
    }, `${PLUGIN}/data.json`);
  }

  /** Leaves the app running. */
  detach() {
    return this.page.context().browser().close();
  }
}

async function findWindow(browser, mark) {
  const hasMark = async ([path, mark]) =>
    window.app.workspace.containerEl.ownerDocument === document &&
    window.app.workspace.layoutReady &&
    (await window.app.vault.adapter.read(path)) === mark;
  for (const page of browser.contexts().flatMap((context) => context.pages())) {
    // A window with no vault, or without the mark's file, throws.
    if (await page.evaluate(hasMark, [MARK, mark]).catch(() => false)) return page;
  }
}

/** The window that has the scratch vault in `folder` open. An app that has just been started needs `patience`. */
export async function attach({ folder, port, patience = 0 }) {
  const mark = markOf(folder);
  let failure;
  const connect = () =>
    chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true }).catch((error) => {
      failure = error.message.split('\n')[0];
    });
  const browser = await eventually(connect, patience);
  if (!browser)
    throw new Error(
      `Can't attach to port ${port}. Start Obsidian with --remote-debugging-port=${port}.\n${failure}`,
    );
  try {
    const page = await eventually(() => findWindow(browser, mark), patience);
    if (!page)
      throw new Error(`No window on port ${port} has ${folder} open. The checks run in no other vault.`);
    const [stray] = await page.evaluate(() => window.app.vault.getRoot().children.map(({ path }) => path));
    if (stray)
      throw new Error(`The scratch vault isn't empty: it holds “${stray}”. Empty it, or make another.`);
    page.context().setDefaultTimeout(PATIENCE);
    return new AttachedVault(page);
  } catch (error) {
    await browser.close();
    throw error;
  }
}
