import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, WidgetType } from '@codemirror/view';
import { setIcon } from '../controls/icons.mjs';
import { Component } from '../core/component.mjs';
import { readProperties } from '../files/frontmatter.mjs';
import { readWikilink } from '../files/links.mjs';
import { outline } from './parser.mjs';
import { editPart } from './part-editor.mjs';
import { followLinks, renderSection } from './render.mjs';
import { drawTable } from './table.mjs';

export const setLivePreview = StateEffect.define();
const setFocus = StateEffect.define();

const flag = (effect) =>
  StateField.define({
    create: () => false,
    update: (value, { effects }) => effects.findLast((each) => each.is(effect))?.value ?? value,
  });

export const editorLivePreviewField = flag(setLivePreview);
export const editorInfoField = StateField.define({ create: () => null, update: (info) => info });
export const editorEditorField = StateField.define({ create: () => null, update: (view) => view });
const focusField = flag(setFocus);

const outlineField = StateField.define({
  create: ({ doc }) => outline(doc.toString()),
  update: (value, { docChanged, newDoc }) => (docChanged ? outline(newDoc.toString()) : value),
});

const pathOf = ({ file }) => file?.path ?? '';

const isEditing = (state, from, to) =>
  state.field(focusField) && state.selection.ranges.some((range) => range.from <= to && range.to >= from);

/** What each widget's element shows, and the component that owns what the processors added. */
const drawn = new WeakMap();

class SectionWidget extends WidgetType {
  /** `generation` changes when everything has to be drawn again. */
  constructor(section, generation) {
    super();
    Object.assign(this, { section, generation });
  }

  eq(other) {
    return other.section.text === this.section.text && other.generation === this.generation;
  }

  toDOM(cm) {
    const view = cm.state.field(editorInfoField);
    const { type, language } = this.section;
    const kind = type === 'code' ? `cm-preview-code-block cm-lang-${language}` : `cm-${type}`;
    const el = createDiv(`cm-embed-block markdown-rendered ${kind}`);
    drawSection(cm, el, this.section);
    followLinks(view.app, el, () => pathOf(view), view);
    el.addEventListener('click', (event) => {
      if (type === 'table' || event.defaultPrevented) return;
      if (!el.isConnected || event.target.closest('a.external-link')) return;
      cm.dispatch({
        selection: { anchor: cm.state.doc.lineAt(cm.posAtDOM(el)).to },
        effects: setFocus.of(true),
      });
      cm.focus();
    });
    return el;
  }

  /** Typing in a cell leaves its table standing. */
  updateDOM(el) {
    if (this.section.type !== 'table' || !el.find('.table-cell-wrapper > .cm-editor')) return false;
    drawn.get(el).section = this.section;
    return true;
  }

  destroy(el) {
    drawn.get(el)?.component.unload();
  }
}

function editCell(cm, tableEl, cellEl, cell, onClose) {
  let { length } = cell.text;
  editPart(cellEl, {
    info: cm.state.field(editorInfoField),
    doc: cell.text,
    onChange(insert) {
      const from = cm.posAtDOM(tableEl) + cell.from;
      cm.dispatch({ changes: { from, to: from + length, insert } });
      ({ length } = insert);
    },
    onClose,
  });
}

function drawSection(cm, el, section) {
  const view = cm.state.field(editorInfoField);
  const { type, lineStart, lineEnd } = section;
  const component = new Component();
  const sectionInfo = () => {
    if (type !== 'code' || !el.isConnected) return null;
    const line = cm.state.doc.lineAt(cm.posAtDOM(el)).number - 1;
    return { text: cm.state.doc.toString(), lineStart: line, lineEnd: line + lineEnd - lineStart };
  };
  const frontmatter = readProperties(cm.state.doc.toString());
  const place = { app: view.app, sourcePath: pathOf(view), component, frontmatter, sectionInfo };
  drawn.set(el, { section, component });
  component.load();
  if (type === 'table')
    return el.replaceChildren(
      drawTable(
        () => drawn.get(el).section.text,
        place,
        (...cell) => editCell(cm, el, ...cell),
      ),
    );
  el.append(renderSection(section, place));
  setIcon(el.createDiv({ cls: 'edit-block-button', attr: { 'aria-label': 'Edit this block' } }), 'code-xml');
}

function sectionWidgets(state) {
  const view = state.field(editorInfoField);
  if (!state.field(editorLivePreviewField) || view.getMode() !== 'source') return Decoration.none;
  const isWidget = ({ type, language, text }) =>
    ['yaml', 'callout', 'table'].includes(type) ||
    (type === 'code' && view.app.processors.languages.has(language)) ||
    /^!\[\[[^\]]+\]\]$/.test(text);
  const widgets = state
    .field(outlineField)
    .sections.map((section) => ({ ...section, to: state.doc.lineAt(section.to).to }))
    .filter((section) => isWidget(section) && !isEditing(state, section.from, section.to))
    .map((section) => {
      const widget = new SectionWidget(section, view.generation);
      return Decoration.replace({ widget, block: true }).range(section.from, section.to);
    });
  return Decoration.set(widgets);
}

const widgetField = StateField.define({
  create: sectionWidgets,
  update: (_, { state }) => sectionWidgets(state),
  provide: (field) => EditorView.decorations.from(field),
});

const SPAN = /(?<!\\)(?:(`+)(?!`).*?[^`]\1(?!`)|\[\[.+?\]\]|(\*\*|==|~~|%%|\*)(?=\S).*?\S\2)/g;
const SPAN_CLASSES = {
  '**': 'cm-strong',
  '*': 'cm-em',
  '==': 'cm-highlight',
  '~~': 'cm-strikethrough',
  '%%': 'cm-comment',
};

/** Styles a line of prose, and hides its markup unless the cursor is there. */
function* lineMarks(state, line) {
  const live = state.field(editorLivePreviewField);
  const hide = (from, to) => Decoration.replace({}).range(from, to);
  const heading = /^(#{1,6}) /.exec(line.text);
  if (heading) {
    yield Decoration.line({ class: `HyperMD-header-${heading[1].length}` }).range(line.from);
    if (live && !isEditing(state, line.from, line.to)) yield hide(line.from, line.from + heading[0].length);
  }
  for (const { 0: span, 1: ticks, 2: fence, index } of line.text.matchAll(SPAN)) {
    const [from, to] = [line.from + index, line.from + index + span.length];
    const edge = (ticks ?? fence ?? '[[').length;
    const link = !ticks && !fence && readWikilink(span.slice(2, -2)).link;
    const rendered = live && !isEditing(state, from, to) && fence !== '%%';
    const lead = link && rendered ? Math.max(edge, span.indexOf('|') + 1) : edge;
    if (from + lead >= to - edge) continue;
    const cls = ticks ? 'cm-inline-code' : (SPAN_CLASSES[fence] ?? 'cm-hmd-internal-link');
    const attributes = link && rendered ? { 'data-href': link } : undefined;
    yield Decoration.mark({ class: cls, attributes }).range(from + lead, to - edge);
    if (rendered) yield* [hide(from, from + lead), hide(to - edge, to)];
  }
}

function inlineMarks({ state, viewport }) {
  const { codeLines, sections } = state.field(outlineField);
  const bodyStart = sections[0]?.type === 'yaml' ? sections[0].to : 0;
  const marks = [];
  for (
    let number = state.doc.lineAt(viewport.from).number;
    number <= state.doc.lineAt(viewport.to).number;
    number++
  ) {
    const line = state.doc.line(number);
    if (codeLines.has(number - 1) || line.from < bodyStart) {
      marks.push(Decoration.line({ class: 'HyperMD-codeblock' }).range(line.from));
    } else marks.push(...lineMarks(state, line));
  }
  return Decoration.set(marks, true);
}

const inlineStyles = ViewPlugin.define(
  (cm) => ({
    decorations: inlineMarks(cm),
    update({ view }) {
      this.decorations = inlineMarks(view);
    },
  }),
  {
    decorations: (plugin) => plugin.decorations,
    eventHandlers: {
      mousedown({ target, button }, { state }) {
        const link = button === 0 && target.closest('.cm-hmd-internal-link[data-href]');
        const view = state.field(editorInfoField);
        if (link)
          view.app.workspace.openLinkText(link.dataset.href, pathOf(view), false, {
            state: { mode: 'source' },
          });
        return Boolean(link);
      },
    },
  },
);

/** These come before the plugins' extensions, so at the same place a hidden mark outranks a plugin's widget. */
export const livePreview = (view, editorView = () => view.editor.cm) => [
  editorInfoField.init(() => view),
  editorEditorField.init(editorView),
  editorLivePreviewField.init(() => !view.getState().source),
  focusField,
  EditorView.focusChangeEffect.of((_, focusing) => setFocus.of(focusing)),
  outlineField,
  widgetField,
  inlineStyles,
];
