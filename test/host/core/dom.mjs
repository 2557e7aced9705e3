// Obsidian's additions to the DOM: the mocks' own, corrected where they ignore selectors or pop-outs.
import { setup } from 'obsidian-test-mocks/setup';

setup();
delete window.app;
for (const name of Object.keys(Array.prototype)) {
  Object.defineProperty(Array.prototype, name, { enumerable: false });
}

function instanceOf(type) {
  const twin = this.win[type.name];
  return this instanceof type || (twin !== undefined && this instanceof twin);
}

const delegates = new WeakMap();
const delegation = {
  on(type, selector, listener, options) {
    const delegate = (event) => {
      const target = event.target.closest?.(selector);
      if (target && this.contains(target)) listener.call(this, event, target);
    };
    delegates.set(listener, delegate);
    this.addEventListener(type, delegate, options);
  },
  off(type, _selector, listener, options) {
    this.removeEventListener(type, delegates.get(listener), options);
  },
};

function subscribe(el, type, listener, once) {
  el.addEventListener(type, listener, { once });
  return () => el.removeEventListener(type, listener);
}

Object.assign(Document.prototype, delegation);
Object.assign(Node.prototype, {
  instanceOf,
  setChildrenInPlace(children) {
    const kept = new Set(children);
    for (const child of [...this.childNodes]) if (!kept.has(child)) child.remove();
    let next = this.firstChild;
    for (const child of children) {
      if (child === next) next = next.nextSibling;
      else this.insertBefore(child, next);
    }
  },
});
Object.assign(Element.prototype, {
  isActiveElement() {
    return this.doc.activeElement === this;
  },
});
Object.assign(HTMLElement.prototype, delegation, {
  find: Element.prototype.find,
  onWindowMigrated(listener) {
    return subscribe(this, 'window-migrated', () => listener(this.win));
  },
  onNodeInserted(listener, once) {
    this.addClass('node-insert-event');
    return subscribe(this, 'animationstart', (event) => event.target === this && listener(), once);
  },
});
Object.defineProperties(UIEvent.prototype, {
  instanceOf: { value: instanceOf },
  win: {
    get() {
      return this.view ?? window;
    },
  },
});

/** An observer may stall for another window's elements. Here it always does. */
function confineResizeObserver(win) {
  win.ResizeObserver = class extends win.ResizeObserver {
    constructor(callback) {
      super((entries, observer) => {
        const own = entries.filter(({ target }) => target.ownerDocument === win.document);
        if (own.length) callback(own, observer);
      });
    }
  };
}
confineResizeObserver(window);

const EXTENDED = ['Node', 'Element', 'HTMLElement', 'SVGElement', 'Document', 'DocumentFragment', 'UIEvent'];

/** Gives a pop-out or a frame the same helpers, on its own constructors. */
export function extendWindow(win) {
  for (const name of EXTENDED) {
    const { prototype } = win[name];
    for (const [key, helper] of Object.entries(Object.getOwnPropertyDescriptors(window[name].prototype))) {
      if (!Object.hasOwn(prototype, key)) Object.defineProperty(prototype, key, helper);
    }
  }
  Object.assign(win, { createEl, createDiv, createSpan, createSvg, createFragment });
  confineResizeObserver(win);
}

export function copyStyles(doc, bodyClass) {
  for (const old of doc.head.findAll('style')) old.remove();
  doc.head.append(...document.head.findAll('style').map((style) => style.cloneNode(true)));
  doc.body.className = `${document.body.className} ${bodyClass}`;
}
