// A court of 19: four PCs and three factions, with 22 Bonds and 7 tokens.
const FACTIONS = {
  'player: true': ['Isolde', 'Rowan', 'Maren', 'Tam'],
  'faction: "[[The Crown]]"': [
    'Queen Ysolt',
    'Chancellor Corvin',
    'Prince Aldric',
    'Captain Hale',
    'Lady Vane',
    'Steward Pell',
  ],
  'faction: Salt Guild': ['Odile Sable', 'Master Brandt', 'Nessa Quill', 'Dunstan', 'Old Marl'],
  'faction: [Temple]': ['Abbess Wren', 'Brother Osk', 'Sister Ilse', 'Deacon Fry'],
};

const BONDS = `Isolde > Chancellor Corvin 3, Isolde > Rowan 4, Rowan > Isolde 3, Rowan > Captain Hale 2, Maren > Sister Ilse 4,
  Maren > Tam 2, Tam > Nessa Quill 3, Tam > Isolde 1, Chancellor Corvin > Queen Ysolt 4, Captain Hale > Prince Aldric 5,
  Prince Aldric > Queen Ysolt 2, Lady Vane > Queen Ysolt 3, Steward Pell > Chancellor Corvin 2 strained,
  Queen Ysolt > Abbess Wren 3, Odile Sable > Master Brandt 3, Nessa Quill > Odile Sable 2, Dunstan > Master Brandt 1,
  Old Marl > Dunstan 4, Sister Ilse > Abbess Wren 3, Brother Osk > Abbess Wren 5, Deacon Fry > Brother Osk 2 strained,
  Abbess Wren > Queen Ysolt 4`;

const TOKENS = [
  ['Isolde', 'Steward Pell', 'Skims the tithe'],
  ['Tam', 'Dunstan', 'A forged seal'],
  ['Odile Sable', 'Chancellor Corvin', 'Gambling debts'],
  ['Odile Sable', 'Lady Vane', 'The letters'],
  ['Chancellor Corvin', 'Prince Aldric', 'The hunting accident'],
  ['Master Brandt', 'Old Marl', 'Smuggling'],
  ['Deacon Fry', 'Maren', 'Her pact'],
];

const entries = (name, lines) => (lines.length ? `${name}:\n${lines.join('')}` : '');

/** `more` gives further properties, by name. */
export function threeFactions(more = {}) {
  const bonds = BONDS.split(/,\s+/).map((line) => /(.+) > (.+) (\d)( strained)?/.exec(line));
  const noteOf = (name, first) => {
    const own = bonds
      .filter(([, holder]) => holder === name)
      .map(
        ([, , other, rating, strained]) =>
          `  - { with: "[[${other}]]", rating: ${rating}${strained ? ', strained: true' : ''} }\n`,
      );
    const tokens = TOKENS.filter(([holder]) => holder === name).map(
      ([, over, secret]) => `  - { over: "[[${over}]]", secret: ${secret} }\n`,
    );
    return `---\n${first}\npool: 6\ndc: 2\nface: 4\n${more[name] ?? ''}${entries('bonds', own)}${entries('leverage', tokens)}---\n`;
  };
  return Object.fromEntries(
    Object.entries(FACTIONS).flatMap(([first, names]) =>
      names.map((name) => [`Court/${name}.md`, noteOf(name, first)]),
    ),
  );
}
