import { getLinkpath, parseLinktext } from 'obsidian-test-mocks/obsidian';
import { Component } from '../core/component.mjs';
import { Events, guarded } from '../core/events.mjs';
import { Keymap } from '../core/keymap.mjs';
import { readProperties, splitMark } from '../files/frontmatter.mjs';
import { decodeTarget, isExternal } from '../files/links.mjs';
import { dressCallout } from './callouts.mjs';
import { outline, toHtml } from './parser.mjs';
import { drawProperties } from './properties.mjs';

const IMAGE = /^(avif|bmp|gif|jpe?g|png|svg|webp)$/;
const MAX_EMBED_DEPTH = 4;

export class MarkdownRenderChild extends Component {
  constructor(containerEl) {
    super();
    this.containerEl = containerEl;
  }
}

/** The plugins' post processors. A code block processor is one that looks for its own language. */
export class Processors extends Events {
  all = [];
  languages = new Set();

  add(processor, language) {
    if (this.languages.has(language))
      throw new Error(`Code block postprocessor for ${language} is already registered`);
    if (language) this.languages.add(language);
    this.all = [...this.all, processor].sort((a, b) => (a.sortOrder ?? 0) - (b.sortOrder ?? 0));
    this.trigger('change');
    return () => {
      this.languages.delete(language);
      this.all = this.all.filter((other) => other !== processor);
      this.trigger('change');
    };
  }
}

export const codeBlockProcessor = (language, handler) => (section, context) =>
  Promise.all(
    section.findAll(`pre > code.language-${CSS.escape(language)}`).map((code) => {
      const el = createDiv(`block-language-${language}`);
      code.parentElement.replaceWith(el);
      return handler(code.textContent.replace(/\n$/, ''), el, context);
    }),
  );

export function sanitizeHTMLToDom(html) {
  const { content } = Object.assign(createEl('template'), { innerHTML: html });
  for (const el of content.querySelectorAll('script, style, link, meta, base, iframe, object, embed'))
    el.remove();
  for (const el of content.querySelectorAll('*')) {
    for (const { name, value } of [...el.attributes]) {
      if (name.startsWith('on') || /^\s*javascript:/i.test(value)) el.removeAttribute(name);
    }
  }
  return content;
}

/** The sections that `#Heading` or `#^block` names; all of the body without a subpath. */
export function sectionsAt(text, subpath) {
  const sections = outline(text).sections.filter(({ type }) => type !== 'yaml');
  const name = subpath.split('#').at(-1).toLowerCase();
  if (!name) return sections;
  if (name.startsWith('^')) {
    const at = sections.findIndex((section) => section.text.toLowerCase().endsWith(name));
    return at < 0 ? [] : [sections[at && sections[at].text.length === name.length ? at - 1 : at]];
  }
  const start = sections.findIndex(({ heading }) => heading?.toLowerCase() === name);
  if (start < 0) return [];
  const end = sections.findIndex(({ level }, index) => index > start && level <= sections[start].level);
  return sections.slice(start, end < 0 ? undefined : end);
}

/** Part of a note shown elsewhere: an embed, a hover preview or a canvas card. It has no section info. */
export class Excerpt extends MarkdownRenderChild {
  #content;

  /** `source` is `{ file, subpath }`, or `{ text, sourcePath }` for text outside any note. */
  constructor(app, containerEl, source, depth = 0) {
    super(containerEl);
    Object.assign(this, { app, source, depth });
  }

  onload() {
    this.registerEvent(this.app.vault.on('modify', (file) => file === this.source.file && this.#draw()));
    this.registerEvent(this.app.processors.on('change', () => this.#draw()));
    this.#draw();
  }

  #draw() {
    const { app, depth, containerEl } = this;
    const { file, subpath = '', text = splitMark(app.disk.peek(file.path) ?? '')[1] } = this.source;
    const sourcePath = file?.path ?? this.source.sourcePath;
    if (this.#content) this.removeChild(this.#content);
    const component = (this.#content = this.addChild(new Component()));
    const place = { app, sourcePath, component, depth, frontmatter: readProperties(text) };
    containerEl.dataset.sourcePath = sourcePath;
    containerEl.replaceChildren(...sectionsAt(text, subpath).map((section) => renderSection(section, place)));
  }
}

function fillEmbed(el, { app, sourcePath, component, depth = 0 }) {
  const { path, subpath } = parseLinktext(el.getAttribute('src'));
  const file = app.metadataCache.getFirstLinkpathDest(path, sourcePath);
  const alt = el.getAttribute('alt');
  if (!file) el.createSpan({ cls: 'mod-empty', text: `“${path}” could not be found.` });
  else if (IMAGE.test(file.extension)) {
    el.addClass('image-embed');
    el.createEl('img', {
      attr: { src: app.vault.getResourcePath(file), alt, width: /^\d+/.exec(alt)?.[0] ?? null },
    });
  } else if (file.extension === 'md' && depth < MAX_EMBED_DEPTH) {
    el.addClass('markdown-embed');
    if (!subpath) el.createDiv({ cls: 'markdown-embed-title', text: file.basename });
    const content = el.createDiv('markdown-embed-content markdown-rendered');
    component.addChild(new Excerpt(app, content, { file, subpath }, depth + 1));
  } else el.setText(file.name);
}

function markLinks(el, { app: { metadataCache }, sourcePath, component }) {
  const internal = [];
  for (const link of el.findAll('a[href]:not(.tag)')) {
    const href = link.dataset.href ?? decodeTarget(link.getAttribute('href'));
    if (!link.dataset.href && isExternal(href)) {
      link.setAttrs({ class: 'external-link', target: '_blank', rel: 'noopener nofollow' });
    } else {
      link.setAttrs({ class: 'internal-link', 'data-href': href });
      internal.push(link);
    }
  }
  const markUnresolved = () => {
    for (const link of internal) {
      link.toggleClass(
        'is-unresolved',
        !metadataCache.getFirstLinkpathDest(getLinkpath(link.dataset.href), sourcePath),
      );
    }
  };
  markUnresolved();
  if (internal.length)
    component.registerEvent(
      metadataCache.on('resolve', ({ path }) => path === sourcePath && markUnresolved()),
    );
}

function drawMarkdown(el, markdown) {
  const content = sanitizeHTMLToDom(toHtml(markdown));
  for (const image of content.querySelectorAll('img[src]')) {
    const src = decodeTarget(image.getAttribute('src'));
    if (!isExternal(src))
      image.replaceWith(createSpan({ cls: 'internal-embed', attr: { src, alt: image.alt } }));
  }
  for (const paragraph of content.querySelectorAll('p:empty')) paragraph.remove();
  el.append(content);
  el.addClass(`el-${el.firstElementChild?.localName ?? 'div'}`);
  el.findAll('.callout[data-callout-fold]').forEach(dressCallout);
}

/**
 * Renders one section and hands it to the processors before it is in the page.
 * `place` holds the app, the source path, the component that owns what they add, and `sectionInfo` if there is any.
 */
export function renderSection(section, place, el = createDiv()) {
  const { app, sourcePath, component, frontmatter, sectionInfo = () => null } = place;
  if (section.type === 'yaml') drawProperties(el, section.text);
  else drawMarkdown(el, section.text);
  markLinks(el, place);
  const embeds = el.findAll('.internal-embed[src]');
  const context = {
    docId: sourcePath,
    sourcePath,
    frontmatter,
    addChild: (child) => void component.addChild(child),
    getSectionInfo: (inner) => (el.contains(inner) ? sectionInfo() : null),
  };
  if (section.type !== 'yaml') for (const process of app.processors.all) guarded(() => process(el, context));
  for (const embed of embeds) fillEmbed(embed, place);
  return el;
}

/** Makes the links inside `el` open and preview. A plugin's own pane gets none of this. */
export function followLinks(app, el, sourcePath, hoverParent) {
  const from = (link) => link.closest('[data-source-path]')?.dataset.sourcePath ?? sourcePath();
  const linktextOf = (link) => link.dataset.href ?? link.getAttribute('href');
  el.on('click', 'a.tag', (event) => event.preventDefault());
  el.on('click', 'a.internal-link', (event, link) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    app.workspace.openLinkText(linktextOf(link), from(link), Keymap.isModEvent(event));
  });
  el.on('mouseover', 'a.internal-link', (event, targetEl) => {
    const link = { linktext: linktextOf(targetEl), sourcePath: from(targetEl) };
    app.workspace.trigger('hover-link', { event, source: 'preview', hoverParent, targetEl, ...link });
  });
}

export class MarkdownRenderer extends MarkdownRenderChild {
  static async render(app, text, el, sourcePath, component) {
    const rendered = renderSection({ text }, { app, sourcePath, component });
    el.append(...rendered.childNodes);
  }
}
