// `npm test`: builds the plugin once, then runs every stage side by side.
import { ensureBrowser } from '../test/harness/browser.mjs';
import { built } from '../test/harness/build.mjs';
import { ensureWebKit } from '../test/webkit/global-setup.mjs';
import { runStages } from './stages.mjs';

// Browser tests wait on a clock, so the stages that only compute give way to them.
const STAGES = [
  { name: 'lint', command: 'npm run -s lint', givesWay: true },
  { name: 'types', command: 'npm run -s check', givesWay: true },
  { name: 'unit', command: 'npx vitest run --project unit --project model --maxWorkers 50%' },
  { name: 'browser', command: 'npx vitest run --project browser' },
  { name: 'WebKit', command: 'npx vitest run --project webkit' },
];

// Before the stages, since apt-get can't run twice at once.
ensureBrowser();
ensureWebKit();
await built();
if (!(await runStages(STAGES))) process.exitCode = 1;
