import { getAllTags, MarkdownView, TFile, Vault as ObsidianVault, type App } from 'obsidian';
import { MISSING } from '../play/failure';
import { folderOf, type Vault } from '../play/vault';

export const isNote = (file: unknown): file is TFile => file instanceof TFile && file.extension === 'md';

export function adaptVault({ vault, workspace, metadataCache, fileManager }: App): Vault {
  function fileAt(path: string): TFile {
    const file = vault.getFileByPath(path);
    if (!isNote(file)) throw new Error(MISSING);
    return file;
  }

  return {
    exists: (path) => isNote(vault.getFileByPath(path)),

    notesIn(path) {
      if (!path) return vault.getMarkdownFiles().map((file) => file.path);
      const paths: string[] = [];
      const folder = vault.getFolderByPath(path);
      if (folder) ObsidianVault.recurseChildren(folder, (file) => isNote(file) && paths.push(file.path));
      return paths;
    },

    read: async (path) => vault.read(fileAt(path)),
    process: async (path, change) => void (await vault.process(fileAt(path), change)),
    append: async (path, text) => vault.append(fileAt(path), text),
    moveToTrash: async (path) => fileManager.trashFile(fileAt(path)),

    async create(path, text) {
      const folder = folderOf(path);
      if (folder && !vault.getFolderByPath(folder)) await vault.createFolder(folder);
      await vault.create(path, text);
    },

    async saveEditors(paths) {
      for (const { view } of workspace.getLeavesOfType('markdown')) {
        if (view instanceof MarkdownView && view.file && paths.includes(view.file.path)) await view.save();
      }
    },

    frontmatter: (path) => metadataCache.getCache(path)?.frontmatter,
    tags: (path) => getAllTags(metadataCache.getCache(path) ?? {}) ?? [],

    hasUnreadBlock(path) {
      const { frontmatter, sections: [first] = [] } = metadataCache.getCache(path) ?? {};
      // An empty block ends on the second line.
      return !frontmatter && first?.type === 'yaml' && first.position.end.line > 1;
    },

    resolve: (linkpath, source) => metadataCache.getFirstLinkpathDest(linkpath, source)?.path,

    linkText(path, source) {
      const file = vault.getFileByPath(path);
      return file ? metadataCache.fileToLinktext(file, source) : path.replace(/\.md$/, '');
    },
  };
}
