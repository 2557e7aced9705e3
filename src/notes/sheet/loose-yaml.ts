// Reads YAML one property at a time, so that a mistake in one costs no other, and long prose costs no time.
import { NoteError } from '../context';
import { spelling } from './locate';
import { marksIn, MAX_PROPERTIES, parseYaml } from '../yaml/parse';

/** The library is slow over mistakes, and each mark or line may be one. These many take it a few milliseconds. */
const QUICK_MARKS = 600;
const QUICK_LENGTH = 20_000;

export const isQuickToParse = (yaml: string): boolean =>
  yaml.length < QUICK_LENGTH && marksIn(yaml) + yaml.split('\n').length < QUICK_MARKS;

/** The text of each top-level property, with the lines that belong to it. */
export const chunksOf = (yaml: string): string[] => yaml.split(/^(?=[^\s#\]}-])/m, MAX_PROPERTIES + 1);

/** Only the properties that `nests` are parsed. The rest are the text after their colon. */
export function looseProperties(yaml: string, nests: (name: string) => boolean): Record<string, unknown> {
  const pairs = new Map<string, unknown>();
  for (const chunk of chunksOf(yaml)) {
    const [, key, line = ''] = /^["']?([^:\n"']{1,60})["']?:(.{0,200})/.exec(chunk) ?? [];
    if (!key || pairs.has(key)) continue;
    pairs.set(
      key,
      line
        .replace(/\s#.*/, '')
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2'),
    );
    try {
      if (nests(spelling(key)) && isQuickToParse(chunk))
        pairs.set(key, Object.values(parseYaml(chunk).data)[0]);
    } catch (error) {
      if (!(error instanceof NoteError)) throw error;
      pairs.set(key, chunk.slice(chunk.indexOf(':') + 1).trim());
    }
  }
  return Object.fromEntries(pairs);
}
