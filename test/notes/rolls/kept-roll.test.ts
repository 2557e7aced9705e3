import { describe, expect, it } from 'vitest';
import { seededDice } from '../../../src/dice/random';
import { roll } from '../../../src/dice/roll';
import { findRolls } from '../../../src/notes/rolls/find-rolls';
import { keptText, readKept, readResult, resultText } from '../../../src/notes/rolls/kept-roll';
import { createResults, placeRolls } from '../../../src/notes/rolls/place-rolls';
import { loaded, scopeOf } from '../../dice/support';

describe('a kept result', () => {
  it.each([
    ['2d6 + 3', [4, 5], '[4, 5] = 12'],
    ['4d6kh3', [5, 4, 1, 3], '[5, 4, (1), 3] = 12'],
    ['d6! - d20', [6, 2, 17], '[6!, 2] [17] = −9'],
    ['pool 3 vs 3', [6, 5, 2], '[6*, 5*, 2] = 2 successes, misses DC 3'],
    ['0d6 + 1 / 3', [], '0.333'],
  ])('writes %s', (text, faces, written) => {
    expect(resultText(roll(text, scopeOf(), loaded(faces)))).toBe(written);
  });

  it('reads back every face and the total', () => {
    const dice = seededDice(1);
    for (const text of ['4dF', '8d6r!=6kh5>=5', '(1d4)d6 / 2 - 9', 'pool 2 vs 1', '3d6!!dl', '7']) {
      for (let i = 0; i < 50; i++) {
        const rolled = roll(text, scopeOf(), dice);
        const [{ code }] = findRolls(keptText(`\`roll: ${text}\``, resultText(rolled)));
        const kept = readKept(code);
        const read = readResult(kept.result);
        expect(kept.expression).toBe(text);
        expect(read.dice.map(({ face }) => face)).toEqual(rolled.faces);
        expect(parseFloat(read.total.replace('−', '-'))).toBe(rolled.total);
      }
    }
  });

  it('keeps a table’s escaped pipe, and leaves other code alone', () => {
    expect(keptText('``Roll:[[A\\|b]].x``', '4')).toBe('``rolled: [[A\\|b]].x → 4``');
    expect(readKept('rolled: up → the hill')).toBeUndefined();
  });
});

describe('placing a rendered roll', () => {
  const text = 'Hit `roll: d6`\n\nParry `roll: d6`\n\n`roll: d8`\n\n`roll: d8`';
  const seen = (code, before = '') => ({ code, before, after: '', inBlock: false });
  const lineOf = (sighting) => placeRolls(text, sighting)?.[0].line;

  it('goes by its lines, or else by the words beside it', () => {
    expect(lineOf({ group: [seen('roll: d8')], lines: [6, 6] })).toBe(6);
    expect(lineOf({ group: [seen('roll: d6', 'Parry ')] })).toBe(2);
  });

  it('gives no place when two fit, or none', () => {
    expect(lineOf({ group: [seen('roll: d8')] })).toBeUndefined();
    expect(lineOf({ group: [seen('roll: d6', 'Dodge ')] })).toBeUndefined();
    expect(lineOf({ group: [seen('roll: d6')], lines: [4, 4] })).toBeUndefined();
  });

  it.each(['```ad-note\nHit `roll: d6`\n```', '---\nattack: "Hit `roll: d6`"\n---'])(
    'isn’t taken for its twin when another plugin renders it from %j',
    (hidden) => {
      const note = `${hidden}\n${text}`;
      expect(placeRolls(note, { group: [seen('roll: d6', 'Hit ')] })).toBeUndefined();
      expect(placeRolls(note, { group: [seen('roll: d6', 'Parry ')] })).toHaveLength(1);
    },
  );
});

describe('a shown result', () => {
  const START = 'A `roll: d6` B `roll: d6` C `roll: d6` D';
  function afterEdit(text) {
    const results = createResults();
    results.put(START, findRolls(START)[1], { result: '4' });
    return findRolls(text).map((roll) => results.at(text, roll)?.result ?? '-');
  }

  it.each([
    ['another like it is added before', `\`roll: d6\` ${START}`, '--4-'],
    ['the first is kept', START.replace('roll: d6', 'rolled: d6 → [1] = 1'), '-4-'],
    ['both ends of the note change', `---\nx: 1\n---\n${START}\nLog`, '-4-'],
    ['it is deleted', 'A `roll: d6` C `roll: d6` D', '--'],
    ['it is changed', START.replace('B `roll: d6', 'B `roll: d8'), '---'],
  ])('is never given to a neighbour when %s', (_, text, shown) =>
    expect(afterEdit(text).join('')).toBe(shown),
  );

  // `*` is the roll that shows a result, and `R` one like it.
  it.each([
    ['* hit\nR parry\n', 'R parry\n'],
    ['R hit\n* parry\n', '* parry\n'],
    ['* hit\nR parry\n', '* hit\n'],
    ['Hit R\nParry *\n', 'Hit R\n'],
    ['*\nR\n', 'R\n'],
    ['R\n*\n', 'R\n'],
    ['* hit\nR parry\nEnd', 'R parry\nThe close'],
    ['* hit\nR parry\n', 'R parry\nR dodge\n'],
    ['Hit *', 'Hit *\nParry R'],
    ['Hit *\r\nParry R\r\n', 'Hit *\nParry R\n'],
  ])('stays with its own line when %j becomes %j outside the editor', (...texts) => {
    const [before, after] = texts.map((text) => text.replace(/[*R]/g, '`roll: d6`'));
    const [were, are] = texts.map((text) => text.match(/[*R]/g));
    const results = createResults();
    results.put(before, findRolls(before)[were.indexOf('*')], { result: '*' });
    expect(findRolls(after).map((roll) => results.at(after, roll)?.result ?? 'R')).toEqual(are);
  });
});
