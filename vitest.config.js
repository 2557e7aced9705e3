import { defineConfig } from 'vitest/config';

const inBrowser = ['test/{app,browser,host,games/*/browser}/**/*.test.ts'];
const inWebKit = ['test/webkit/**/*.test.ts'];
const patience = { testTimeout: 120_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: { obsidian: 'obsidian-test-mocks/obsidian' } },
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...inBrowser, ...inWebKit],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: inBrowser,
          globalSetup: 'test/harness/global-setup.mjs',
          ...patience,
        },
      },
      {
        test: { name: 'webkit', include: inWebKit, globalSetup: 'test/webkit/global-setup.mjs', ...patience },
      },
    ],
  },
});
