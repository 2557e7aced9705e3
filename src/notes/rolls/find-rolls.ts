// Finds the rolls in a note's text. Obsidian's syntax tree is its own, so this reads the Markdown itself.
import type { Span } from '../../dice/error';
import { codeReader } from '../markdown/code-lines';
import { replaceLinks } from '../markdown/links';
import { splitNote } from '../yaml/frontmatter';
import { readRequest, type Request } from './request';

export const DICE_BLOCK = 'intrigue-dice';

/** An inline roll with its backticks, or a line of a dice block. */
export interface FoundRoll extends Span {
  line: number;
  /** The code or the line, as `tidyCode` spells it. */
  code: string;
  inBlock: boolean;
}

/** The same for a roll's source and its rendered text, though a table needs its pipes escaped. */
export const tidyCode = (code: string): string => code.replaceAll('\\|', '|').replace(/\s+/g, ' ').trim();

/** What `roll: 2d6` asks for. */
export const expressionIn = (code: string): string | undefined => /^roll ?[:：] ?(.+)/i.exec(code)?.[1];

const DICE_ROLLER = /^dice(?:-mod|[-+])?: ?(.+)/;

/** Whether inline code is in the Dice Roller plugin's form, such as `dice: 2d6`. */
export const isDiceRollers = (code: string): boolean => DICE_ROLLER.test(code);

/** What inline code asks for, in either form. */
export function requestIn(code: string): Request | undefined {
  const [ours, theirs] = [expressionIn(code), DICE_ROLLER.exec(code)?.[1]];
  return (ours ?? theirs) ? readRequest(ours ?? theirs ?? '', !ours) : undefined;
}

/** The lines of a dice block that hold a roll. */
export const blockLines = (source: string): string[] =>
  source
    .split('\n')
    .map(tidyCode)
    .filter((line) => line && !/^(#|\/\/|%%)/.test(line));

/** `Sword: 1d8 + 2`. A roll holds a colon only in a link or a flag, so the last one before those ends the label. */
export function readBlockLine(line: string): { label: string; expression: string } {
  const [, label = '', expression = ''] =
    /^(?:[-*] (?=.*[:：]))?(?:(.*)[:：](?![^[(]*[\])]))?(.*)/.exec(line.replaceAll('`', '')) ?? [];
  return { label: label.replace(/(^|[:：] ?)roll ?$/i, '').trim(), expression: expression.trim() };
}

/** An escaped mark, a comment's edge, or a run of backticks with the code that it opens, if it opens any. */
const INLINE = /\\.|%%|<!--|-->|(`+)(?!`)(?:(.*?[^`])\1(?!`))?/g;

function scan(text: string): FoundRoll[] {
  const found: FoundRoll[] = [];
  const { head, body } = splitNote(text);
  let line = head.split('\n').length - 2;
  let next = head.length;
  const codeLines = codeReader();
  let commentEnd = '';

  for (const whole of body.split('\n')) {
    const start = next;
    next += whole.length + 1;
    line++;

    const inCode = codeLines.read(whole, Boolean(commentEnd));
    if (inCode) {
      const { language, text: rest = '' } = inCode;
      const [code] = language === DICE_BLOCK ? blockLines(rest) : [];
      if (code) found.push({ from: next - 1 - rest.length, to: next - 1, line, code, inBlock: true });
      continue;
    }

    for (const { 0: mark, 2: inside, index } of whole.matchAll(INLINE)) {
      if (commentEnd) commentEnd = mark === commentEnd ? '' : commentEnd;
      else if (inside && /^\s*(?:roll|dice\S*:)/i.test(inside)) {
        const from = start + index;
        found.push({ from, to: from + mark.length, line, code: tidyCode(inside), inBlock: false });
      } else if (mark === '%%' || mark === '<!--') {
        const end = mark === '%%' ? mark : '-->';
        if (text.includes(end, start + index + 2)) commentEnd = end;
      }
    }
  }
  return found;
}

let last: { text: string; found: FoundRoll[] } | undefined;

/** In order, and with any other inline code that starts with "roll". Asking again about the same text is free. */
export function findRolls(text: string): readonly FoundRoll[] {
  if (last?.text !== text) last = { text, found: scan(text) };
  return last.found;
}

/** Points the rolls that link to `was` at another note, since Obsidian renames no link inside code. */
export function relinkRolls(text: string, was: string, now: string): string {
  return findRolls(text).reduceRight((note, { from, to, code, inBlock }) => {
    if (!inBlock && !requestIn(code)) return note;
    const relinked = replaceLinks(note.slice(from, to), ({ path, text: link }) => {
      if (tidyCode(path) !== was) return link;
      if (/^!?\[\[/.test(link)) return link.replace(/\[\[.*?(?=\\?\||[#^]|\]\])/, () => `[[${now}`);
      return link.replace(
        /\]\(\s*(<?)[^#^>)]*/,
        (_, open: string) => `](${open}${open ? now : encodeURI(now)}.md`,
      );
    });
    return note.slice(0, from) + relinked + note.slice(to);
  }, text);
}
