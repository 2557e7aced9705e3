// What is wrong with the numbers in a field, in words. Each gives `''` if nothing is.
import { plural } from '../../../engine/log';

interface NumberInput {
  value: string;
  validity: { badInput: boolean };
}

function rangeOf(min: number, max: number): string {
  if (max === Infinity) return min === -Infinity ? '' : ` from ${min} up`;
  return min === -Infinity ? ` up to ${max}` : ` from ${min} to ${max}`;
}

/** An empty field is no mistake. */
export function notWhole(label: string, input: NumberInput, min = -Infinity, max = Infinity): string {
  const { value: text, validity } = input;
  const value = Number(text);
  const fits = text ? Number.isInteger(value) && value >= min && value <= max : !validity.badInput;
  return fits ? '' : `${label} must be a whole number${rangeOf(min, max)}${text && `, not ${text}`}.`;
}

/** One digit a die needs no spaces. */
export const facesIn = (typed: string, sides: number): string[] =>
  typed.normalize('NFKC').match(sides < 10 ? /[^\s,;]/gu : /[^\s,;]+/g) ?? [];

export function notFaces(faces: string[], count: number, sides: number): string {
  const wrong = faces.find((face) => !/^\d+$/.test(face) || Number(face) < 1 || Number(face) > sides);
  if (wrong) return `A die shows 1 to ${sides}, not ${wrong}.`;
  return faces.length === count ? '' : `Type ${plural(count, 'face')}, one a die. This has ${faces.length}.`;
}
