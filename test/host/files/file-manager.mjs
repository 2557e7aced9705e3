import { getLinkpath } from 'obsidian-test-mocks/obsidian';
import { isCollection, isMap, parseDocument, visit } from 'yaml-2.7';
import { getFrontMatterInfo, parseYaml, splitMark, stringifyYaml } from './frontmatter.mjs';
import { retarget, wholeLink } from './links.mjs';
import { linkpathsOf } from './metadata-cache.mjs';
import { noteMetadata } from './note-metadata.mjs';
import { joinPath } from './paths.mjs';
import { Vault } from './vault.mjs';

/** Where a note's links stand, and how each is quoted: in its prose, and as whole values of properties. */
function linkSites(text, nested) {
  const { links = [], embeds = [], frontmatter } = noteMetadata(text);
  const sites = [...links, ...embeds].map(({ link, original, position: { start, end } }) => {
    return { link, original, from: start.offset, to: end.offset, quote: (plain) => plain };
  });
  if (!frontmatter) return sites;
  const info = getFrontMatterInfo(text);
  visit(parseDocument(info.frontmatter), {
    Scalar(key, { value, range, type }, ancestors) {
      const found = key !== 'key' && wholeLink(value);
      const [, inner, ...deeper] = ancestors.filter(isCollection);
      if (!found || (!nested && (isMap(inner) || deeper.length))) return;
      const quote = type === 'QUOTE_SINGLE' ? (plain) => `'${plain.replaceAll("'", "''")}'` : JSON.stringify;
      sites.push({ ...found, from: info.from + range[0], to: info.from + range[1], quote });
    },
  });
  return sites;
}

export class FileManager {
  #app;
  #options;

  constructor(app, options) {
    this.#app = app;
    this.#options = options;
  }

  /** For each note that links to one of the files, what its link paths mean now. */
  #backlinks(files) {
    const { metadataCache } = this.#app;
    const sources = new Set([...files].flatMap(({ path }) => metadataCache.mentioning(path)));
    return [...sources].flatMap((source) => {
      const targets = linkpathsOf(metadataCache.getFileCache(source))
        .map((linkpath) => [linkpath, metadataCache.getFirstLinkpathDest(linkpath, source.path)])
        .filter(([linkpath, target]) => linkpath && files.has(target));
      return targets.length ? [[source, new Map(targets)]] : [];
    });
  }

  #relinked(whole, source, targets) {
    const [mark, text] = splitMark(whole);
    const sites = linkSites(text, this.#options.nestedLinks).sort((a, b) => b.from - a.from);
    const relink = (result, { link, original, from, to, quote }) => {
      const target = targets.get(getLinkpath(link));
      if (!target) return result;
      const linkpath = this.#app.metadataCache.fileToLinktext(target, source.path);
      return result.slice(0, from) + quote(retarget(original, linkpath)) + result.slice(to);
    };
    return mark + sites.reduce(relink, text);
  }

  async renameFile(file, newPath) {
    const { vault, metadataCache, workspace, disk } = this.#app;
    await workspace.saveEditors();
    if (metadataCache.isBehind) metadataCache.catchUp();
    const moved = new Set();
    Vault.recurseChildren(file, (each) => moved.add(each));
    const backlinks = this.#options.updateLinks ? this.#backlinks(moved) : [];
    await vault.rename(file, newPath);
    for (const [source, targets] of backlinks) {
      const relink = (text) => this.#relinked(text, source, targets);
      if (relink(disk.peek(source.path)) !== disk.peek(source.path)) await vault.process(source, relink);
    }
  }

  /** As by default in the app, the file leaves the vault for the system's trash. */
  trashFile(file) {
    return this.#app.vault.trash(file, true);
  }

  getNewFileParent() {
    return this.#app.vault.getRoot();
  }

  async createNewMarkdownFile(folder, name) {
    const { vault, disk } = this.#app;
    const numbered = (number) => joinPath(folder.path, `${name}${number ? ` ${number}` : ''}.md`);
    let number = 0;
    while (disk.spelling(numbered(number))) number++;
    return vault.create(numbered(number), '');
  }

  generateMarkdownLink(file, sourcePath, subpath = '', alias = '') {
    const { metadataCache } = this.#app;
    if (!this.#options.useMarkdownLinks) {
      return `[[${metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`;
    }
    const target = metadataCache.fileToLinktext(file, sourcePath, false) + subpath;
    return `[${alias || file.basename}](${target.replaceAll(' ', '%20')})`;
  }

  /** Rewrites the whole block, so comments and quoting are lost, as in the app. */
  async processFrontMatter(file, change, options) {
    if (file.extension !== 'md') return;
    const rewrite = (whole) => {
      const [mark, text] = splitMark(whole);
      const { frontmatter, contentStart } = getFrontMatterInfo(text);
      const properties = parseYaml(frontmatter) ?? {};
      change(properties);
      const block = Object.keys(properties).length ? `---\n${stringifyYaml(properties)}---\n` : '';
      return mark + block + text.slice(contentStart);
    };
    await this.#app.vault.process(file, rewrite, options);
  }
}
