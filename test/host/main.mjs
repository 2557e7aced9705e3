// Starts the simulated Obsidian, in the app's order: plugins, then files, then the layout.
import './core/dom.mjs';
import { App } from './app.mjs';
import { Notice } from './controls/modal.mjs';
import { leaks, watchForLeaks } from './core/leaks.mjs';
import { Disk } from './files/disk.mjs';
import { splitMark } from './files/frontmatter.mjs';
import { openStorage, recall, remember } from './files/storage.mjs';
import * as obsidian from './obsidian.mjs';
import { evaluate, Plugins } from './plugins/plugins.mjs';
import { buildShell, firstLayout } from './workspace/shell.mjs';

const DEFAULTS = {
  cacheDelay: 50,
  coldCache: false,
  nestedLinks: true,
  updateLinks: true,
  strictPaths: false,
};

/** The app saves on quitting. A closing page can't wait for the disk, so the typing is saved at the next start. */
async function carryOverOnQuit({ workspace, disk }) {
  await disk.enqueue(() => (recall('typing') ?? []).forEach(([path, text]) => disk.putFile(path, text)));
  remember('typing', null);
  window.addEventListener('pagehide', () => {
    const typing = workspace.editors
      .filter((view) => view.isDirty)
      .map(({ file, data }) => [file.path, splitMark(disk.peek(file.path))[0] + data]);
    remember('typing', typing);
    workspace.requestSaveLayout.run();
    workspace.layoutReady = false;
    for (const { win } of [...workspace.windows]) win.close();
  });
}

async function start() {
  const served = await (await fetch('/vault.json')).json();
  const disk = new Disk(served.files, await openStorage(served.id));
  const { useMarkdownLinks } = JSON.parse(disk.peek('.obsidian/app.json') || '{}');
  const options = { ...DEFAULTS, useMarkdownLinks, ...served.options };
  const isFirstStart = recall('theme') === null;
  const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  document.title = `${options.name} - simulated Obsidian`;
  watchForLeaks();

  const app = new App(disk, options);
  app.plugins = new Plugins(app, served.plugins);
  app.setTheme(recall('theme') ?? options.theme ?? preferred);
  buildShell(app);
  await carryOverOnQuit(app);
  for (const id of Object.keys(app.plugins.manifests)) {
    await app.plugins.enablePlugin(id).catch((error) => {
      console.error(error);
      new Notice(`Failed to load plugin “${id}”.`, 0);
    });
  }
  app.vault.load();
  if (!options.coldCache) app.metadataCache.warm({ stored: true });
  await app.workspace.restore(firstLayout(app, options));
  if (isFirstStart && options.justEnabled)
    for (const plugin of Object.values(app.plugins.plugins)) plugin.onUserEnable();
  window.app = app;
  return app;
}

/** For tests and benchmarks; the plugin knows nothing of it. */
window.host = { ready: start(), obsidian, evaluate, leaks };
