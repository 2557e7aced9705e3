import { MarkdownView, type Plugin } from 'obsidian';
import { homebrewNote } from '../games/intrigue/homebrew/read';
import type { Host } from '../ui/host';
import HomebrewRows from '../games/intrigue/ui/prep/HomebrewRows.svelte';
import { show } from './mount';

/** Shows a note's homebrew mistakes above it. Nested properties are typed in Source mode, which draws no block. */
export function registerHomebrewBanners(plugin: Plugin, host: Host): void {
  const { workspace } = plugin.app;
  const { noteIndex, homebrew } = host.desk;
  const banners = new Map<MarkdownView, { path: string; remove: () => void }>();

  /** A note's own block shows its mistakes wherever blocks are drawn. */
  function bannerPath(view: MarkdownView): string | undefined {
    const path = view.file?.path;
    if (!path || !noteIndex.isListed(homebrewNote, path)) return undefined;
    const drawsBlocks = view.getMode() === 'preview' || !view.getState().source;
    return drawsBlocks && view.getViewData().includes('```intrigue-homebrew') ? undefined : path;
  }

  function keepFor(views: MarkdownView[]): void {
    for (const [view, { path, remove }] of banners) {
      if (views.includes(view) && bannerPath(view) === path) continue;
      remove();
      banners.delete(view);
    }
    for (const view of views) {
      const path = bannerPath(view);
      if (!path || banners.has(view)) continue;
      const el = view.containerEl.createDiv('intrigue intrigue-banner');
      view.contentEl.before(el);
      const unmount = show(host, HomebrewRows, el, { path, mistakesOnly: true });
      const remove = () => {
        unmount();
        el.remove();
      };
      banners.set(view, { path, remove });
    }
  }

  const follow = () =>
    keepFor(
      workspace.getLeavesOfType('markdown').flatMap(({ view }) => (view instanceof MarkdownView ? view : [])),
    );
  plugin.registerEvent(workspace.on('layout-change', follow));
  plugin.registerEvent(workspace.on('file-open', follow));
  plugin.register(homebrew.onChange(follow));
  plugin.register(() => keepFor([]));
}
