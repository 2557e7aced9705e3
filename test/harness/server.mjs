import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { built } from './build.mjs';

const TEXT = /\.(md|canvas|json)$/i;
const TYPES = {
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
};
const SKIPPED = new Set(['.git', 'node_modules']);

const page = (theme) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Simulated Obsidian</title>
<style>${theme}</style>
<body><script src="/host.js"></script></body>
</html>`;

/** A folder's files by vault path: text for notes, bytes for the rest, and `null` for a folder. */
export async function readFolder(folder, prefix = '', files = {}) {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const [path, place] = [prefix + entry.name.normalize(), join(folder, entry.name)];
    if (entry.isFile()) files[path] = await readFile(place, TEXT.test(path) ? 'utf8' : null);
    else if (entry.isDirectory() && !SKIPPED.has(entry.name)) {
      files[path] = null;
      await readFolder(place, `${path}/`, files);
    }
  }
  return files;
}

export async function readPlugin(folder) {
  const read = (name) => readFile(join(folder, name), 'utf8');
  return {
    manifest: JSON.parse(await read('manifest.json')),
    main: await read('main.js'),
    styles: await read('styles.css'),
  };
}

/**
 * Serves the simulated Obsidian with a copy of `files`, to this computer only. It has no way to write:
 * edits stay in the browser. `options` go to the host, and can be changed before a reload.
 */
export async function serveVault(files, { port = 0, plugin, settings, ...options } = {}) {
  const hostFile = async (name) => readFile(join(await built(), 'host', name), 'utf8');
  const installed = plugin ?? (await readPlugin(join(await built(), 'plugin')));
  const pluginFolder = `.obsidian/plugins/${installed.manifest.id}`;
  const all = {
    [pluginFolder]: null,
    ...files,
    ...(settings && { [`${pluginFolder}/data.json`]: JSON.stringify(settings) }),
  };
  const routes = new Map([
    ['/', ['text/html', page(await hostFile('theme.css'))]],
    ['/host.js', ['text/javascript', await hostFile('host.js')]],
  ]);
  const modified = Date.now();
  const listed = Object.entries(all).map(([path, content]) => {
    if (!(content instanceof Uint8Array)) return [path, content, modified];
    const url = `/files/${path.split('/').map(encodeURIComponent).join('/')}`;
    routes.set(url, [TYPES[extname(path).toLowerCase()] ?? 'application/octet-stream', content]);
    return [path, { url, size: content.length }, modified];
  });
  const vault = { id: randomUUID(), files: listed, plugins: [installed], options };

  const server = createServer(({ url, headers }, response) => {
    const [path] = url.split('?');
    // A web page that points its own name at this computer must not be able to read the notes.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host);
    const found = path === '/vault.json' ? ['application/json', JSON.stringify(vault)] : routes.get(path);
    if (!isLocal || !found) return response.writeHead(isLocal ? 404 : 403).end();
    return response.writeHead(200, { 'content-type': found[0], 'cache-control': 'no-store' }).end(found[1]);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    pluginId: installed.manifest.id,
    options,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
