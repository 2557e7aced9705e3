import { describe, expect, it } from 'vitest';
import { diceFrom, fairDice, rollFaces, seededDice } from '../../src/dice/random';
import { loaded } from './support';

describe('dice', () => {
  it('draw again rather than favour low faces', () => {
    // 2^32 leaves 4 over when divided by 6.
    const dice = diceFrom(loaded([2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0]));
    expect(rollFaces(dice, 2)).toEqual([6, 1]);
  });

  it('show every face and no other, across batches of the fair source', () => {
    expect([...new Set(rollFaces(fairDice, 5000))].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('repeat for a seed, and differ between seeds', () => {
    const faces = (seed) => rollFaces(seededDice(seed), 20).join();
    expect(faces(1)).toBe(faces(1));
    expect(new Set([0, 1, 2, -1, 2 ** 32].map(faces)).size).toBe(5);
  });

  it('give even pairs of faces, within a seed and across neighbouring seeds', () => {
    const running = seededDice(3);
    for (const diceFor of [() => running, seededDice]) {
      const counts = Array(36).fill(0);
      for (let i = 0; i < 36_000; i++) {
        const [a, b] = rollFaces(diceFor(i), 2);
        counts[a * 6 + b - 7]++;
      }
      // Chi-squared with 35 degrees of freedom, at one in 1,000.
      expect(counts.reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
    }
  });
});
