import { afterAll } from 'vitest';
import { closeBrowser } from './browser.mjs';

afterAll(closeBrowser);
