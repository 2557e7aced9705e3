import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const inBrowser = ['test/{app,browser,host,games/*/browser}/**/*.test.ts'];
const inWebKit = ['test/webkit/**/*.test.ts'];
const model = ['test/play/model/model.test.ts'];
const patience = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

// A worker's files share their modules, since importing them takes longer than most tests.
const shared = { isolate: false };

const projects = [
  {
    name: 'unit',
    include: ['test/**/*.test.ts'],
    exclude: [...inBrowser, ...inWebKit, ...model],
    testTimeout: 60_000,
    ...shared,
  },
  // It mocks a module, so it needs modules of its own.
  { name: 'model', include: model, testTimeout: 60_000 },
  {
    name: 'browser',
    include: inBrowser,
    globalSetup: 'test/harness/global-setup.mjs',
    setupFiles: 'test/harness/file-setup.mjs',
    ...patience,
    ...shared,
  },
  { name: 'webkit', include: inWebKit, globalSetup: 'test/webkit/global-setup.mjs', ...patience },
];

export default defineConfig({
  test: { maxWorkers: availableParallelism(), projects: projects.map((test) => ({ test })) },
});
