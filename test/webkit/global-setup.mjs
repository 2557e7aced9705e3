import { built } from '../harness/build.mjs';
import { aptInstall, canUseApt, findProgram, inCi } from '../harness/programs.mjs';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'fonts-liberation'];

const isInstalled = () => ['WebKitWebDriver', 'Xvfb'].every(findProgram);

function install() {
  console.log('WebKit was not found: installing it.');
  try {
    aptInstall(...PACKAGES);
  } catch (error) {
    console.warn(error.message);
  }
}

export function ensureWebKit() {
  if (!isInstalled() && canUseApt()) install();
}

export default async function setup(project) {
  ensureWebKit();
  project.provide('hasWebKit', isInstalled());
  if (isInstalled()) return void (await built());
  const advice = `It needs Linux. On Debian or Ubuntu: sudo apt-get install ${PACKAGES.join(' ')}`;
  if (inCi) throw new Error(`WebKit can't be installed here, and its tests must run in CI. ${advice}`);
  // At the end, where the summary is read.
  return () => console.warn(`The WebKit tests did NOT run: WebKit can't be installed here. ${advice}`);
}
