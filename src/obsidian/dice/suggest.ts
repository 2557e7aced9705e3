import { EditorSuggest, type App, type Editor, type EditorPosition, type TFile } from 'obsidian';
import { statName } from '../../dice/stat-name';
import { DICE_BLOCK } from '../../notes/rolls/find-rolls';
import { numberText } from '../../notes/rolls/kept-roll';
import { statBeingTyped } from '../../notes/rolls/typed-stat';
import { diceScope } from '../../ui/dice/scope';
import type { Host } from '../../ui/host';

interface Suggestion {
  name: string;
  value: number;
}

const BLOCK_LINES = 50;

/** Looks only as far up as the nearest fence, since it runs at every key. */
function mayBeInBlock(editor: Editor, line: number): boolean {
  for (let above = line - 1; above >= Math.max(0, line - BLOCK_LINES); above--) {
    const text = editor.getLine(above);
    if (/```|~~~/.test(text)) return text.includes(DICE_BLOCK);
  }
  return false;
}

/** The part of a roll that comes before the cursor, if the cursor is in one. */
export function rollBeingTyped({ line, ch }: EditorPosition, editor: Editor): string | undefined {
  const before = editor.getLine(line).slice(0, ch);
  return (
    /`\s*roll\s*[:：]([^`]*)$/i.exec(before)?.[1] ??
    (mayBeInBlock(editor, line) ? /[:：]([^:：]*)$/.exec(before)?.[1] : undefined)
  );
}

export class StatSuggest extends EditorSuggest<Suggestion> {
  private found: Suggestion[] = [];

  constructor(
    app: App,
    private readonly host: Host,
  ) {
    super(app);
  }

  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null) {
    const { line, ch } = cursor;
    const expression = rollBeingTyped(cursor, editor);
    const typed = expression && statBeingTyped(expression);
    if (!typed) return null;

    const { query, link, inDc } = typed;
    const scope = diceScope(this.host, file?.path ?? '');
    const wanted = statName(query);
    const names = (scope.names(link) ?? []).filter((name) => `_${name}`.includes(`_${wanted}`));
    // A finished name needs no list, which would take the next Enter.
    if (names.includes(wanted)) return null;
    this.found = names.flatMap((name) => {
      const value = scope.stat(name, link, inDc);
      return typeof value === 'number' ? { name, value } : [];
    });
    return this.found.length ? { start: { line, ch: ch - query.length }, end: cursor, query } : null;
  }

  getSuggestions(): Suggestion[] {
    return this.found;
  }

  renderSuggestion({ name, value }: Suggestion, el: HTMLElement): void {
    el.addClass('mod-complex');
    el.createDiv({ cls: 'suggestion-content', text: name });
    el.createDiv({ cls: 'suggestion-aux intrigue-muted', text: numberText(value) });
  }

  selectSuggestion({ name }: Suggestion): void {
    if (!this.context) return;
    const { editor, start, end } = this.context;
    // The cursor may be in the middle of the name that is being replaced.
    const rest = /^[\p{L}\p{N}_]*/u.exec(editor.getLine(end.line).slice(end.ch))?.[0] ?? '';
    editor.replaceRange(name, start, { ...end, ch: end.ch + rest.length });
    editor.setCursor({ ...start, ch: start.ch + name.length });
    this.close();
  }
}
