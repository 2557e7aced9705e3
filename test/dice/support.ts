import { DiceError } from '../../src/dice/error';

export const scopeOf = (own = {}, others = {}, hitsOn = 5) => {
  const note = (link) => (link === undefined ? own : others[link]);
  return {
    stat: (name, link) => (Object.hasOwn(note(link) ?? {}, name) ? note(link)[name] : undefined),
    names: (link) => note(link) && Object.keys(note(link)),
    hitsOn,
  };
};

/** Dice that show these faces in turn. */
export const loaded = (faces) => {
  const left = [...faces];
  return () => {
    if (!left.length) throw new Error('More dice were rolled than expected.');
    return left.shift();
  };
};

/** The refusal of `attempt(text)`, with the text that it points at. */
export function refusal(text, attempt) {
  try {
    attempt(text);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return { at: text.slice(error.from, error.to), message: error.message, fix: error.fix };
  }
  throw new Error(`${text} was accepted.`);
}
