import { MarkdownRenderChild, type MarkdownPostProcessorContext, type Plugin } from 'obsidian';
import type { Component } from 'svelte';
import type { Block } from '../ui/feature';
import type { Host } from '../ui/host';
import { followFile } from './follow';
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

/** Shows a component as a block, for as long as its section is rendered. */
export function showBlock<Props extends object>(
  host: Host,
  View: Component<Props>,
  el: HTMLElement,
  context: MarkdownPostProcessorContext,
  props: Props,
): void {
  const child = new MarkdownRenderChild(el);
  el.addClass('intrigue-block');
  keepClicks(el);
  child.register(show(host, View, el.createDiv('intrigue'), props));
  context.addChild(child);
}

export function registerBlock(plugin: Plugin, host: Host, { name, View }: Block): void {
  plugin.registerMarkdownCodeBlockProcessor(name, (source, el, context) => {
    // Obsidian may not draw a block again when its note is renamed.
    const path = followFile(plugin.app, context.sourcePath);
    showBlock(host, View, el, context, {
      source,
      get path() {
        return path();
      },
    });
  });
}
