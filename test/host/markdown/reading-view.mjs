import { Component } from '../core/component.mjs';
import { readProperties } from '../files/frontmatter.mjs';
import { outline } from './parser.mjs';
import { followLinks, renderSection } from './render.mjs';

/** Later sections wait until they are scrolled near, so that a huge note opens as quickly as in the app. */
const EAGER_SECTIONS = 150;

/** Renders by section. One whose text is unchanged is kept, even if the frontmatter changed. */
export class ReadingView extends Component {
  #view;
  #text = '';
  #drawn = [];
  #sizerEl;
  #waiting = new WeakMap();
  #observer;

  constructor(view) {
    super();
    this.#view = view;
    this.containerEl = createDiv('markdown-reading-view');
    const scroller = this.containerEl.createDiv('markdown-preview-view markdown-rendered');
    this.#sizerEl = scroller.createDiv('markdown-preview-sizer markdown-preview-section');
    const reveal = ({ target, isIntersecting }) => isIntersecting && this.#waiting.get(target)?.();
    this.#observer = new IntersectionObserver((entries) => entries.forEach(reveal), {
      root: scroller,
      rootMargin: '100%',
    });
    followLinks(view.app, scroller, () => view.file.path, view);
  }

  get() {
    return this.#text;
  }

  set(text) {
    this.#text = text;
    const spare = new Map();
    for (const drawn of this.#drawn) spare.set(drawn.text, [...(spare.get(drawn.text) ?? []), drawn]);
    const frontmatter = readProperties(text);
    this.#drawn = outline(text).sections.map((section, index) => {
      const kept = spare.get(section.text)?.shift();
      return kept ? Object.assign(kept, section) : this.#draw(section, frontmatter, index < EAGER_SECTIONS);
    });
    for (const drawn of [...spare.values()].flat()) this.#discard(drawn);
    this.#sizerEl.setChildrenInPlace([this.#view.inlineTitleEl, ...this.#drawn.map(({ el }) => el)]);
  }

  #draw(section, frontmatter, now) {
    const { app, file } = this.#view;
    const drawn = { ...section, el: createDiv('is-waiting'), component: this.addChild(new Component()) };
    const sectionInfo = () => ({ text: this.#text, lineStart: drawn.lineStart, lineEnd: drawn.lineEnd });
    const render = () => {
      this.#stopWaiting(drawn.el);
      renderSection(
        drawn,
        { app, sourcePath: file.path, component: drawn.component, frontmatter, sectionInfo },
        drawn.el,
      );
    };
    if (now) render();
    else {
      this.#waiting.set(drawn.el, render);
      this.#observer.observe(drawn.el);
    }
    return drawn;
  }

  #stopWaiting(el) {
    el.removeClass('is-waiting');
    this.#waiting.delete(el);
    this.#observer.unobserve(el);
  }

  #discard({ el, component }) {
    this.#stopWaiting(el);
    this.removeChild(component);
  }

  clear() {
    this.set('');
  }

  rerender() {
    const text = this.#text;
    this.clear();
    this.set(text);
  }

  scrollToLine(line) {
    this.#drawn.find(({ lineEnd }) => lineEnd >= line)?.el.scrollIntoView();
  }
}
