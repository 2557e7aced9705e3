import { describe, expect, it } from 'vitest';
import { DiceError, evaluateFormula, formulaStats } from '../../src/dice/formula';

const stats = { spirit: 2, focus: 3, attribute: 4, skill: 3, discipline: 1, animal_handling: 2 };
const evaluate = (text) => evaluateFormula(text, (name) => stats[name]);

describe('a formula', () => {
  it.each([
    ['Spirit + FOCUS', 5],
    ['ceil((attribute + skill) / 2)', 4],
    ['10 + skill - discipline', 12],
    ['10+skill-discipline', 12],
    ['2 * Animal Handling', 4],
    ['max(1, spirit, focus) - min(spirit, 9)', 1],
    ['-spirit ^ 2', -4],
    ['12 / 2 / 3', 2],
    ['floor(0.29 * 100)', 29],
    ['round(2.5) + abs(-1)', 4],
    ['ceil(-0.5)', 0],
  ])('%s is %d', (text, value) => expect(evaluate(text)).toBe(value));

  it('lists each of its stats once', () => {
    expect(formulaStats('max(Wits, Animal Handling) + wits')).toEqual(['wits', 'animal_handling']);
  });

  it.each([
    ['spirit + luck', 'no stat "luck"'],
    ['constructor', 'no stat "constructor"'],
    ['spirit + 1d6', "can't roll dice"],
    ['pool spirit', "can't roll dice"],
    ['[[Corvin]].spirit', 'another note'],
    ['spirit / (focus - 3)', 'divides by zero'],
  ])('%s is refused', (text, message) => {
    expect(() => evaluate(text)).toThrow(DiceError);
    expect(() => evaluate(text)).toThrow(message);
  });
});

it('an empty formula is called that, and no dice are suggested', () => {
  expect(() => evaluateFormula(' ', () => 1)).toThrow('The formula is empty.');
});
