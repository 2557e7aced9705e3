// Makes a table of difficulties from the lines that a GM types, such as `Old charter: 7, 9`.
import { plural } from '../../../engine/log';
import { sameName, displayName, type Dispute } from './notes';

export interface Fact {
  name: string;
  /** One for each faction, in their order. */
  difficulties: number[];
}

const COMMA = /[,;，]/;
const HARDEST = 99;

/** Each number with the words before it. A number in a faction's name, as in `District 9 7`, is one of the words. */
function labelledNumbers(text: string, factions: string[]): { label: string; number: number }[] {
  const readings = [...text.matchAll(/-?\d[\d.]*/g)].map(({ 0: digits, index }) => ({
    label: text
      .slice(0, index)
      .replace(/[\s:]+$/, '')
      .trim(),
    number: Number(digits),
    end: index + digits.length,
  }));
  const named = readings.findLast(
    ({ label }) => /\p{L}/u.test(label) && factions.some((faction) => sameName(faction, label)),
  );
  const first = named ?? readings[0];
  if (first) return [first, ...labelledNumbers(text.slice(first.end), factions)];
  return text.trim() ? [{ label: '', number: NaN }] : [];
}

/** A number for each faction in order, or by name (`Miners 9, Herders 7`), or one number for all. */
function readDifficulties(written: string, factions: string[]): number[] | string {
  const given = written
    .normalize('NFKC')
    .split(/[,;/]/)
    .flatMap((text) => labelledNumbers(text, factions));
  const numbers = given.map(({ number }) => number);
  const labels = given.map(({ label }) => label);
  if (!given.length) return 'has no difficulty';
  if (!numbers.every((n) => Number.isInteger(n) && n >= 0 && n <= HARDEST))
    return `has the difficulty “${written}”`;
  const unknownFaction = labels.find(
    (label) => label && !factions.some((faction) => sameName(faction, label)),
  );
  if (unknownFaction) return `names “${unknownFaction}”, which isn’t one of the factions`;
  if (numbers.length === 1 && !labels[0]) return factions.flatMap(() => numbers);
  const ordered = factions.flatMap(
    (faction, i) =>
      numbers[labels.some(Boolean) ? labels.findIndex((label) => sameName(label, faction)) : i] ?? [],
  );
  return numbers.length === factions.length && ordered.length === factions.length
    ? ordered
    : `has “${written}” for ${plural(factions.length, 'faction')}`;
}

/** The Properties panel keeps a whole line as text. A name may hold a colon, so each one is tried. */
function readLine(line: string, factions: string[]) {
  const readings = [...line.matchAll(/[:：]/g)].map(({ index }) => ({
    name: line.slice(0, index),
    difficulties: readDifficulties(line.slice(index + 1).trim(), factions),
  }));
  // In `Well: Miners: x, Herders: 7` a later colon follows a faction, so the mistake is reported for the first colon.
  const fits = readings.find(
    ({ name, difficulties }) => Array.isArray(difficulties) && !/:.*\d\s*[,;]/.test(name),
  );
  return fits ?? readings[0] ?? { name: line, difficulties: readDifficulties('', factions) };
}

export function readDispute(sheet: Dispute): { factions: string[]; facts: Fact[]; mistakes: string[] } {
  const listed = sheet.arbitration_factions;
  const factions = (listed.length === 1 ? listed.join().split(COMMA) : listed)
    .map(displayName)
    .filter(Boolean);
  const facts: Fact[] = [];
  const mistakes: string[] = [];
  if (factions.length < 2) return { factions, facts, mistakes: ['List two or more arbitration_factions.'] };

  for (const { fact, difficulty } of Object.values(sheet.arbitration_facts)) {
    const { name, difficulties } = difficulty.length
      ? { name: fact, difficulties: readDifficulties(difficulty.join(', '), factions) }
      : readLine(fact, factions);
    const example = `${displayName(name)}: ${factions.map((_, i) => 7 + i).join(', ')}`;
    if (facts.some((other) => sameName(other.name, name)))
      mistakes.push(`“${displayName(name)}” is listed twice. Keep one.`);
    else if (typeof difficulties !== 'string') facts.push({ name: name.trim(), difficulties });
    else
      mistakes.push(
        `“${displayName(name)}” ${difficulties}. Give each faction a whole number, as in “${example}”.`,
      );
  }
  if (!facts.length && !mistakes.length)
    mistakes.push('List arbitration_facts, each like “Old charter: 7, 9”.');
  return { factions, facts, mistakes };
}
