import type { EditorView } from '@codemirror/view';
import { editorInfoField, MarkdownView, type TFile } from 'obsidian';
import { createResults, type Results, type Shown } from '../../notes/rolls/place-rolls';

/** By file, so that they follow a rename and are the same in every view of it. */
const results = new WeakMap<TFile | EditorView, Results>();

export function resultsIn(owner: TFile | EditorView): Results {
  const known = results.get(owner) ?? createResults();
  results.set(owner, known);
  return known;
}

export const fileOf = (view: EditorView): TFile | undefined =>
  view.state.field(editorInfoField, false)?.file ?? undefined;

/**
 * An editor in a table cell or a canvas card names a note, but holds only part of it. It may be detached or in a frame,
 * so an editor is the note's only if it is seen to be its view's outermost.
 */
export function ownerOf(view: EditorView): TFile | EditorView {
  const info = view.state.field(editorInfoField, false);
  const isInView = info instanceof MarkdownView && info.contentEl.contains(view.dom);
  const isWhole = isInView && !view.dom.parentElement?.closest('.cm-editor, .markdown-embed');
  return (isWhole && info.file) || view;
}

/** Through the editor, so that its undo takes it back. */
export function keepInEditor(view: EditorView, shown: Shown): boolean {
  const changes = resultsIn(ownerOf(view)).keeping(view.state.doc.toString(), shown);
  if (changes) view.dispatch({ changes });
  return Boolean(changes);
}
