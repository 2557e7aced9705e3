import { MarkdownRenderChild, type Plugin } from 'obsidian';
import type { Block } from '../ui/feature';
import type { Host } from '../ui/host';
import { show } from './mount';

/** In Live Preview, a click that reached the editor would open the source under the GM's pointer. */
export function keepClicks(el: HTMLElement): void {
  for (const type of ['mousedown', 'click']) {
    el.addEventListener(type, (event) => {
      const controls = 'button, a, input, select, label, summary, svg, [role=slider]';
      if (event.composedPath().some((node) => (node as Element).matches?.(controls))) event.stopPropagation();
    });
  }
}

export function registerBlock(plugin: Plugin, host: Host, { name, View }: Block): void {
  plugin.registerMarkdownCodeBlockProcessor(name, (source, el, context) => {
    const child = new MarkdownRenderChild(el);
    el.addClass('intrigue-block');
    keepClicks(el);
    child.register(show(host, View, el.createDiv('intrigue'), { source, path: context.sourcePath }));
    context.addChild(child);
  });
}
