// Obsidian's Markdown, as rules for markdown-it.
import MarkdownIt from 'markdown-it';
import { getFrontMatterInfo } from '../files/frontmatter.mjs';
import { readWikilink } from '../files/links.mjs';

const md = new MarkdownIt({ html: true, breaks: true, linkify: true });
const escape = md.utils.escapeHtml;
const CALLOUT = /^\[!([^\]|]+)(?:\|([^\]]*))?\]([+-]?)[ \t]*(.*)\n?/;
const BLOCK_ID = /(^|\s+)\^[\w-]+$/;

function inlineRule(name, first, pattern, html) {
  md.inline.ruler.before('link', name, (state, silent) => {
    if (!first.includes(state.src[state.pos])) return false;
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    state.pos += match[0].length;
    if (!silent) state.push('html_inline', '', 0).content = html(...match);
    return true;
  });
}

inlineRule('wikilink', '![', /(!?)\[\[((?:(?!\[\[|\]\]).)+)\]\]/y, (_, bang, inside) => {
  const { link, displayText } = readWikilink(inside);
  const [href, text] = [escape(link), escape(displayText)];
  if (bang) return `<span class="internal-embed" src="${href}" alt="${text}"></span>`;
  return `<a class="internal-link" data-href="${href}" href="${href}">${text}</a>`;
});
inlineRule('comment', '%', /%%[^]*?%%/y, () => '');
inlineRule('highlight', '=', /==(?=\S)(.*?[^\s\\])==/y, (_, text) => `<mark>${md.renderInline(text)}</mark>`);
inlineRule(
  'tag',
  '#',
  /(?<=^|\s)#(?!\d+(?:\s|$))[\p{L}\p{N}_/-]+/uy,
  (tag) => `<a class="tag" href="${tag}">${tag}</a>`,
);
inlineRule(
  'math',
  '$',
  /\$(?=\S)([^$\n]*[^\s\\$])\$(?!\d)/y,
  (_, tex) => `<span class="math">${escape(tex)}</span>`,
);

md.block.ruler.before('fence', 'comment', (state, start, end) => {
  const line = (index) => state.src.slice(state.bMarks[index] + state.tShift[index], state.eMarks[index]);
  if (!line(start).startsWith('%%') || line(start).includes('%%', 2)) return false;
  let last = start + 1;
  while (last < end && !line(last).includes('%%')) last++;
  state.line = Math.min(last + 1, end);
  Object.assign(state.push('comment', '', 0), { map: [start, state.line], hidden: true });
  return true;
});

const calloutAt = (tokens, index) =>
  tokens[index].type === 'blockquote_open' &&
  tokens[index + 1].type === 'paragraph_open' &&
  CALLOUT.exec(tokens[index + 2].content);

md.core.ruler.after('block', 'obsidian', ({ tokens, Token, inlineMode }) => {
  if (inlineMode) return;
  const quotes = [];
  const make = (type, content) => Object.assign(new Token(type, '', 0), { content, children: [] });
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const callout = calloutAt(tokens, index);
    if (token.type === 'blockquote_open') quotes.push(callout);
    if (token.type === 'blockquote_close' && quotes.pop()) tokens[index] = make('html_block', '</div></div>');
    if (token.type === 'inline') {
      token.content = token.content.replace(BLOCK_ID, '');
      if (tokens[index - 2]?.type === 'list_item_open') {
        const box = (_, tick) =>
          `<input type="checkbox" class="task-list-item-checkbox"${tick === ' ' ? '' : ' checked'}>`;
        token.content = token.content.replace(/^\[(.)\] /, box);
      }
    }
    if (!callout) continue;
    const [head, type, metadata = '', fold, title] = callout;
    const data = `data-callout="${escape(type.toLowerCase())}" data-callout-metadata="${escape(metadata)}" data-callout-fold="${fold}"`;
    tokens[index + 2].content = tokens[index + 2].content.slice(head.length);
    tokens.splice(
      index,
      1,
      make(
        'html_block',
        `<div class="callout" ${data}><div class="callout-title"><div class="callout-icon"></div>`,
      ),
      make('html_block', '<div class="callout-title-inner">'),
      make('inline', title || type[0].toUpperCase() + type.slice(1).toLowerCase()),
      make('html_block', '</div></div><div class="callout-content">'),
    );
  }
});

export const toHtml = (markdown) => md.render(markdown);

const TYPES = {
  fence: 'code',
  code_block: 'code',
  bullet_list: 'list',
  ordered_list: 'list',
  hr: 'thematicBreak',
  html_block: 'html',
};

/** Splits a note into its top-level sections, and notes which lines are code at any depth. */
export function outline(text) {
  const lines = text.split('\n');
  const starts = [0];
  for (const line of lines) starts.push(starts.at(-1) + line.length + 1);
  const section = (type, lineStart, after) => {
    let lineEnd = after - 1;
    while (lineEnd > lineStart && !lines[lineEnd].trim()) lineEnd--;
    const [from, to] = [starts[lineStart], starts[lineEnd] + lines[lineEnd].trimEnd().length];
    return { type, lineStart, lineEnd, from, to, text: text.slice(from, to) };
  };
  const { exists, frontmatter } = getFrontMatterInfo(text);
  const skipped = exists ? frontmatter.split('\n').length + 1 : 0;
  const sections = exists ? [section('yaml', 0, skipped)] : [];
  const codeLines = new Set();
  const tokens = [];
  md.block.parse(
    lines.map((line, index) => (index < skipped ? '' : line.replaceAll('\r', ''))).join('\n'),
    md,
    {},
    tokens,
  );
  tokens.forEach((token, index) => {
    if (!token.map) return;
    const name = token.type.replace(/_open$/, '');
    const type = calloutAt(tokens, index) ? 'callout' : (TYPES[name] ?? name);
    if (type === 'code') for (let line = token.map[0]; line < token.map[1]; line++) codeLines.add(line);
    if (token.level > 0) return;
    const heading = type === 'heading' && { heading: tokens[index + 1].content, level: Number(token.tag[1]) };
    sections.push({ ...section(type, ...token.map), ...heading, language: token.info.trim().split(/\s/)[0] });
  });
  return { sections, lines, codeLines };
}
