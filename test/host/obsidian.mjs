// What a plugin gets from `require('obsidian')`.
export {
  arrayBufferToBase64,
  base64ToArrayBuffer,
  getAllTags,
  getLanguage,
  getLinkpath,
  moment,
  parseFrontMatterAliases,
  parseFrontMatterEntry,
  parseFrontMatterStringArray,
  parseFrontMatterTags,
  parseLinktext,
  stripHeading,
} from 'obsidian-test-mocks/obsidian';
export { App } from './app.mjs';
export { addIcon, displayTooltip, getIcon, removeIcon, setIcon, setTooltip } from './controls/icons.mjs';
export * from './controls/inputs.mjs';
export * from './controls/menu.mjs';
export * from './controls/modal.mjs';
export * from './controls/setting.mjs';
export * from './controls/suggest.mjs';
export { Component } from './core/component.mjs';
export { debounce } from './core/debounce.mjs';
export { Events } from './core/events.mjs';
export { Keymap, Scope } from './core/keymap.mjs';
export * from './core/platform.mjs';
export * from './core/search.mjs';
export { FileManager } from './files/file-manager.mjs';
export { getFrontMatterInfo, parseYaml, stringifyYaml } from './files/frontmatter.mjs';
export { MetadataCache } from './files/metadata-cache.mjs';
export { normalizePath } from './files/paths.mjs';
export * from './files/vault.mjs';
export { Editor } from './markdown/editor.mjs';
export { editorEditorField, editorInfoField, editorLivePreviewField } from './markdown/live-preview.mjs';
export { MarkdownView } from './markdown/markdown-view.mjs';
export { HoverPopover } from './markdown/page-preview.mjs';
export { MarkdownRenderChild, MarkdownRenderer, sanitizeHTMLToDom } from './markdown/render.mjs';
export { Plugin } from './plugins/plugin.mjs';
export { PluginSettingTab, SettingTab } from './plugins/setting-tab.mjs';
export { WorkspaceLeaf } from './workspace/leaf.mjs';
export { WorkspaceSidedock, WorkspaceSplit, WorkspaceTabs, WorkspaceWindow } from './workspace/splits.mjs';
export { FileView, ItemView, View } from './workspace/view.mjs';
export { Workspace } from './workspace/workspace.mjs';
