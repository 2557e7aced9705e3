import { defaultKeymap } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { Editor } from './editor.mjs';
import { livePreview } from './live-preview.mjs';

/**
 * An editor for part of a note: a table's cell or a canvas card. Its `info` names the whole note's file all the same.
 * It runs the plugins' extensions before it is put in `parent`, and closes on Escape or a click outside.
 */
export function editPart(parent, { info, doc, onChange, onClose }) {
  const extensions = [
    keymap.of([{ key: 'Escape', run: () => (close(), true) }, ...defaultKeymap]),
    EditorView.lineWrapping,
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange?.(state.doc.toString())),
    livePreview(info, () => cm),
    [...info.app.workspace.editorExtensions],
  ];
  const cm = new EditorView({ root: parent.doc });
  const documents = new Set([parent.doc, document]);
  const closeIfOutside = (event) => event.composedPath().includes(cm.dom) || close();

  function close() {
    for (const each of documents) each.removeEventListener('pointerdown', closeIfOutside, true);
    cm.destroy();
    onClose(cm.state.doc.toString());
  }

  info.editor ??= new Editor(cm);
  cm.setState(EditorState.create({ doc, selection: { anchor: doc.length }, extensions }));
  for (const each of documents) each.addEventListener('pointerdown', closeIfOutside, true);
  parent.replaceChildren(cm.dom);
  cm.focus();
}
