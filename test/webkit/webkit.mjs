// WebKitGTK on a screen of its own, driven through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findProgram, inCi } from '../harness/programs.mjs';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const PATIENCE = { timeout: 20_000, interval: 50 };

export const ENTER = '\uE007';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs in the page: the first element in sight whose label, or else text, starts with `name`. */
function findInPage(selector, name) {
  const nameOf = (el) => el.getAttribute('aria-label') ?? (el.labels?.[0] ?? el).textContent;
  const isReady = (el) => el.getClientRects().length && !el.disabled;
  return [...document.querySelectorAll(selector)].find(
    (el) => isReady(el) && nameOf(el).trimStart().startsWith(name),
  );
}

export class WebKit {
  #children = [];
  #url;
  #hasSession = false;

  #spawn(name, args, options) {
    const child = spawn(findProgram(name), args, { stdio: 'ignore', ...options });
    this.#children.push(child);
    return child;
  }

  async start() {
    const screen = this.#spawn(
      'Xvfb',
      ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'],
      {
        stdio: ['ignore', 'pipe', 'ignore'],
      },
    );
    const [display] = await once(screen.stdout, 'data');
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: 'x11' };
    // CI machines may forbid the namespaces that a sandbox needs. Only our own page is opened.
    if (inCi) env.WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS = '1';
    this.#spawn('WebKitWebDriver', [`--port=${port}`], { env });
    this.#url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => this.#send('GET', '/status'), PATIENCE);
    const { sessionId } = await this.#send('POST', '/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    this.#hasSession = true;
    await this.#send('POST', '/window/rect', { width: 1280, height: 900 });
  }

  async #send(method, path, body) {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  goto(url) {
    return this.#send('POST', '/url', { url });
  }

  evaluate(script, ...args) {
    return this.#send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Waits for an element, and tries again if it is drawn anew or covered meanwhile. */
  #actOn(selector, name, action, body) {
    return vi.waitFor(async () => {
      const found = await this.evaluate(findInPage, selector, name);
      if (!found) throw new Error(`WebKit shows no ${selector} named “${name}”.`);
      await this.#send('POST', `/element/${found[ELEMENT]}/${action}`, body);
    }, PATIENCE);
  }

  click(selector, name = '') {
    return this.#actOn(selector, name, 'click', {});
  }

  type(name, text) {
    return this.#actOn('input', name, 'value', { text });
  }

  async close() {
    try {
      if (this.#hasSession) await this.#send('DELETE', '');
    } finally {
      for (const child of this.#children.reverse()) child.kill();
    }
  }
}
