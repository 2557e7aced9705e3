import { expect, onTestFinished } from 'vitest';
import * as harness from './vault.mjs';

/** Opens a vault for one test, which then fails on any page error or `console.error`. */
export async function openVault(source?, options?) {
  const vault = await harness.openVault(source, options);
  onTestFinished(async () => {
    await vault.close();
    expect(vault.errors, 'errors in the page').toEqual([]);
  });
  return vault;
}
