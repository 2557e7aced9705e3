import { defineConfig } from 'vitest/config';

const inBrowser = ['test/browser/**/*.test.ts', 'test/host/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: { obsidian: 'obsidian-test-mocks/obsidian' } },
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: inBrowser, testTimeout: 60_000 },
      },
      {
        test: {
          name: 'browser',
          include: inBrowser,
          globalSetup: 'test/harness/global-setup.mjs',
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
