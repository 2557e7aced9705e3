// What a note's text says of its stats: a Fantasy Statblocks fence, and Dataview's inline fields.
import { misplacedProperties, splitNote } from '../yaml/frontmatter';
import { fencedCreature, type Named } from './read-statblock';
import { spelling, type Source } from './locate';

/** Values from one place. Of two layers that give a name, the earlier wins. */
export interface Layer {
  source: Source;
  values: Named[];
}

export interface Body {
  layers: Layer[];
  /** Whether it starts with properties that Obsidian ignores, since they aren't on the first line. */
  isMisplaced: boolean;
}

export const NO_TEXT: Body = { layers: [], isMisplaced: false };

const FENCE = /^[\s>]*(`{3,}|~{3,})([^`]*)$/;
const BRACKETED = /[[(]([^[\]():]{1,60})::((?:[^[\]()]|\[\[[^[\]]*\]\]){0,200})[\])]/g;
const WHOLE_LINE = /^[\s>]*(?:[-*+]\s+|\d+[.)]\s+|#+\s+)?([^[\]():|]{1,60})::(.{0,200})/;
const EMPHASIS = /^[\s*_~=]+|[\s*_~=]+$/g;

function fieldsIn(line: string): Named[] {
  const prose = line.replace(/`[^`]*`/g, '');
  const bracketed = [...prose.matchAll(BRACKETED)];
  return (bracketed.length ? bracketed : [WHOLE_LINE.exec(prose)]).flatMap((match): Named[] => {
    const [key, raw] = [match?.[1], match?.[2]].map((part) => part?.replace(EMPHASIS, ''));
    return key ? [[spelling(key), { path: [key], raw }]] : [];
  });
}

export function readBody(text: string): Body {
  const { body } = splitNote(text);
  const fields: Named[] = [];
  let creature: string[] | undefined;
  let fence: { marks: string; lines?: string[] } | undefined;
  for (const line of /::|statblock/.test(body) ? body.split(/\r\n?|\n/) : []) {
    const [, marks, language = ''] = FENCE.exec(line) ?? [];
    if (fence && marks?.startsWith(fence.marks) && !language.trim()) fence = undefined;
    else if (fence) fence.lines?.push(line);
    else if (marks) {
      const isCreature = !creature && line.startsWith(marks) && language.trim() === 'statblock';
      fence = { marks, lines: isCreature ? (creature = []) : undefined };
    } else if (line.includes('::')) fields.push(...fieldsIn(line));
  }
  const layers: Layer[] = [
    ...fencedCreature(creature?.join('\n') ?? '').map((values): Layer => ({ source: 'statblock', values })),
    { source: 'inline field', values: fields },
  ];
  return { layers: layers.filter(({ values }) => values.length), isMisplaced: misplacedProperties(text) };
}
