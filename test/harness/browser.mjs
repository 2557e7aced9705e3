import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { aptInstall, canUseApt, findProgram } from './programs.mjs';

const NAMES = [
  // It opens a page for a third of the work, since it builds no window around it.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
export const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findBrowser() {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  const programFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  const places = [
    ...NAMES.flatMap((name) => findProgram(name) ?? []),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_APPS.flatMap((path) => programFolders.map((folder) => join(folder, path))),
    chromium.executablePath(),
  ];
  return CHROME_PATH || places.find(existsSync);
}

function installBrowser() {
  console.log('No Chromium-family browser found: installing one.');
  if (canUseApt()) return aptInstall('chromium-headless-shell', 'fonts-liberation');
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  const args = [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'];
  execFileSync(process.execPath, args, { stdio: 'inherit' });
}

export function ensureBrowser() {
  if (!findBrowser()) installBrowser();
  const path = findBrowser();
  if (!path) throw new Error('Install Chrome, Chromium or Edge, or set CHROME_PATH to one.');
  return path;
}

let launching;

/** One browser for the whole process; each vault gets its own context in it. */
export const browser = () =>
  (launching ??= chromium.launch({ executablePath: ensureBrowser(), args: FLAGS }));

export async function closeBrowser() {
  const open = launching;
  launching = undefined;
  await (await open)?.close();
}
