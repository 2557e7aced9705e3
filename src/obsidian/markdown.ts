import { Component, Keymap, MarkdownRenderer, MarkdownView, type App, type TFile } from 'obsidian';

/** With any typing that isn't saved yet. */
export async function textOf({ workspace, vault }: App, file: TFile): Promise<string> {
  for (const { view } of workspace.getLeavesOfType('markdown'))
    if (view instanceof MarkdownView && view.file === file) return view.getViewData();
  return vault.cachedRead(file);
}

/** Gives the way to take it down. Obsidian follows links only inside a note's own view, so this follows them itself. */
export function showMarkdown(app: App, el: HTMLElement, text: string, path: string): () => void {
  const owner = new Component();
  owner.load();
  owner.registerDomEvent(el, 'click', (event) => {
    const link = (event.target as Element).closest('a.internal-link')?.getAttribute('data-href');
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    void app.workspace.openLinkText(link, path, Keymap.isModEvent(event));
  });
  void MarkdownRenderer.render(app, text, el, path, owner);
  return () => {
    owner.unload();
    el.empty();
  };
}
