import { ensureBrowser } from './browser.mjs';
import { buildInto, built } from './build.mjs';

export default async function setup(project) {
  ensureBrowser();
  const folder = await built();
  project.onTestsRerun(() => buildInto(folder));
}
