// Tells a note's code, fenced or indented, from its prose.

interface Fence {
  marks: string;
  language: string;
  /** The marks of the quotes that it is in. */
  quotes: RegExp;
  /** How far in it starts, within those quotes. */
  indent: number;
  inList: boolean;
}

/** A line of code. One between a fence's marks has its `language`, and its `text` without the marks of quotes. */
interface CodeLine {
  language?: string;
  text?: string;
}

const FENCE = /^((?:[\s>]|[-*+] |\d+[.)] )*)(`{3,}(?!.*`)|~{3,})\s*(\S*)/;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;

function fenceOpenedBy(line: string, inList: boolean): Fence | undefined {
  const [, lead = '', marks, language = ''] = FENCE.exec(line) ?? [];
  if (!marks) return undefined;
  const quotes = new RegExp(`^(?:\\s*> ?){${lead.split('>').length - 1}}`);
  return { marks, language, quotes, indent: lead.replace(/.*> ?/, '').length, inList };
}

/** A line without the marks of the fence's quotes, unless the quote or the list item that holds the fence has ended. */
function within({ quotes, indent, inList }: Fence, line: string): string | undefined {
  const text = quotes.test(line) ? line.replace(quotes, '') : undefined;
  return inList && indent > 1 && /^\S/.test(text ?? '') ? undefined : text;
}

function closes({ marks, indent }: Fence, text: string): boolean {
  const [, gap = '', run] = /^(\s*)(`+|~+)\s*$/.exec(text) ?? [];
  return Boolean(run?.startsWith(marks)) && gap.length <= indent + 3;
}

/** Takes the lines of a note's body in order. */
export function codeReader() {
  let fence: Fence | undefined;
  let inList = false;
  let inParagraph = false;

  return {
    /** Gives nothing for prose. No code starts `inComment`. */
    read(line: string, inComment: boolean): CodeLine | undefined {
      const text = fence && within(fence, line);
      if (fence && text !== undefined) {
        if (!closes(fence, text)) return { language: fence.language, text };
        fence = undefined;
        return {};
      }
      fence = undefined;
      if (inComment) return undefined;

      const content = line.replace(/^(?: {0,3}> ?)+/, '');
      const isBlank = !content.trim();
      if (/^( {4}|\t)/.test(content) && !inList && !inParagraph && !LIST_ITEM.test(content)) return {};
      if (!isBlank) inList = LIST_ITEM.test(content) || (inList && (inParagraph || /^\s/.test(content)));
      fence = fenceOpenedBy(line, inList);
      inParagraph = !isBlank && !fence && !/^#+ /.test(content);
      return fence && {};
    },

    /** The line that would close the open fence. One in a quote needs none, as it ends with the quote. */
    closer: (): string | undefined =>
      fence?.quotes.test('') ? ' '.repeat(fence.indent) + fence.marks : undefined,
  };
}
