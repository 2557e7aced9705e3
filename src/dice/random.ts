/** Rolls one die and gives its face, from 1 to `sides`. */
export type Dice = (sides: number) => number;

const RANGE = 2 ** 32;

/** Dice from random 32-bit words. A word in the last, partial run of faces is drawn again: it would favour low ones. */
export const diceFrom =
  (word: () => number): Dice =>
  (sides) => {
    for (;;) {
      const drawn = word();
      const run = Math.floor(drawn / sides) * sides;
      if (run + sides <= RANGE) return drawn - run + 1;
    }
  };

let words: Uint32Array | undefined;
let used = 0;

/** The platform's cryptographic source, drawn in batches because each call to it is slow. */
export const fairDice: Dice = diceFrom(() => {
  if (!words || used === words.length) {
    words = crypto.getRandomValues(new Uint32Array(1024));
    used = 0;
  }
  return words[used++] ?? 0;
});

/** The same faces for the same whole-number seed, from the SFC32 generator. */
export function seededDice(seed: number): Dice {
  const state = { a: 0, b: seed | 0, c: (seed / RANGE) | 0, counter: 1 };
  const word = () => {
    const { a, b, c, counter } = state;
    const result = (a + b + counter) | 0;
    state.a = b ^ (b >>> 9);
    state.b = (c + (c << 3)) | 0;
    state.c = (((c << 21) | (c >>> 11)) + result) | 0;
    state.counter = (counter + 1) | 0;
    return result >>> 0;
  };
  // Neighbouring seeds start alike, so the first words are thrown away.
  for (let i = 0; i < 15; i++) word();
  return diceFrom(word);
}

export function rollFaces(dice: Dice, count: number, sides = 6): number[] {
  const faces: number[] = [];
  for (let i = 0; i < count; i++) faces.push(dice(sides));
  return faces;
}
