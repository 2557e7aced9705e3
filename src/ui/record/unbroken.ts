import type { Part } from '../../engine/log';

/** Keeps "2 → 3" on one line. Its arrow may be a part of its own. */
export const unbroken = (parts: Part[]): Part[] =>
  parts.map((part) => (typeof part === 'string' ? part.replaceAll(' → ', '\u00a0→\u00a0') : part));
