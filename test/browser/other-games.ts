import fc from 'fast-check';

const fence = (yaml) => `\`\`\`statblock\n${yaml}\n\`\`\`\n`;
const note = (yaml, body = 'Met on the road.\n') => `---\n${yaml}\n---\n${body}`;

/** Each takes small random numbers, and a link to another of the notes. */
const SHAPES = [
  ([a, b], link) =>
    note(`player: Sam\nstrength: ${a + 8}\ninsight: ${b - 3}\nbonds: "${link} saved my life"`),
  ([a]) => note(`class: Monk\nfocus: Find my brother\nbonds:\n  - I would die for my crew.\nlevel: ${a}`),
  ([a, b]) => note(`agility: d${a * 2 + 2}\nspirit: d${b * 2 + 2}\nsmarts: d6\npersuasion: d4`),
  ([a, b]) => note(`agility: ${a * 2}\nspirit: ${b * 2}\nvigor: 6\nintimidation: 4`),
  ([a, b]) => note(`fortitude: +${a + 6}\nfocus: ${b}\nskills: [Deception: +${b + 10}]`),
  ([a]) => note(`type: trap\ndc: ${a * 4}`),
  ([a]) => note(`type: inn\npool: ${a > 2 ? 'heated' : a}\nrumors:\n  - The well is cursed`),
  ([a]) => note(`spirit: true\nface: scarred\ntier: ${a * 3}\nheart: stone`),
  ([a]) => note(`rarity: rare\nattune: true\nhomebrew_source: Zine ${a}\nleverage: He knows too much`),
  ([a, b]) =>
    note(`statblock: true\nac: 1${a}\nstats: [10, 12, 14, 8, 10, 16]\nskillsaves:\n  - deception: ${b}`),
  ([a]) => note('statblock: inline', fence(`name: Wight\nac: 1${a}\nsaves:\n  - fortitude: ${a + 7}`)),
  ([a], link) => `Focus:: ${link}\nDC:: ${a + 10}\nFace:: weathered\n`,
  (_, link) => note(`focus: revenge\nat: ${link} (for now)`),
  ([a]) => `\n${note(`pool: ${a}\nface: kind`)}`,
];

/** The same vault of D&D, Pathfinder and Savage Worlds notes on every run. */
export function otherGamesVault(size) {
  const small = fc.integer({ min: 1, max: 5 });
  const draws = fc.tuple(fc.nat(SHAPES.length - 1), fc.tuple(small, small), fc.nat(size - 1));
  return Object.fromEntries(
    fc
      .sample(fc.noBias(draws), { seed: 12, numRuns: size })
      .map(([shape, numbers, other], i) => [
        `Shelf ${i % 20}/Entry ${i}.md`,
        SHAPES[shape](numbers, `[[Entry ${other}]]`).replaceAll('\n', i % 7 ? '\n' : '\r\n'),
      ]),
  );
}
