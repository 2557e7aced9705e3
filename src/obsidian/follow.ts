// Paths that stay true. A component that reads one is drawn again when it changes.
import type { App } from 'obsidian';
import { createSubscriber } from 'svelte/reactivity';

/** Where the file that is now at `path` is, through any rename. */
export function followFile({ vault }: App, path: string): () => string {
  const file = vault.getFileByPath(path);
  const subscribe = createSubscriber((update) => {
    const event = vault.on('rename', (renamed) => renamed === file && update());
    return () => vault.offref(event);
  });
  return () => {
    subscribe();
    return file?.path ?? path;
  };
}

export function followActiveFile({ vault, workspace }: App): () => string {
  const subscribe = createSubscriber((update) => {
    const [opened, renamed] = [workspace.on('file-open', update), vault.on('rename', update)];
    return () => {
      workspace.offref(opened);
      vault.offref(renamed);
    };
  });
  return () => {
    subscribe();
    return workspace.getActiveFile()?.path ?? '';
  };
}
