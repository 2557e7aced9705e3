import { ensureBrowser } from './browser.mjs';
import { buildInto, built } from './build.mjs';

export default async function setup(project) {
  // `npm run test:app` brings a running app, and needs no browser.
  if (project.getProvidedContext().app) return;
  ensureBrowser();
  const folder = await built();
  project.onTestsRerun(() => buildInto(folder));
}
