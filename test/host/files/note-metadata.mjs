import { outline } from '../markdown/parser.mjs';
import { getFrontMatterInfo, readProperties } from './frontmatter.mjs';
import { findLinks, wholeLink } from './links.mjs';

const blank = (text) => text.replace(/[^\n]/g, ' ');

function propertyLinks(value, path = []) {
  const found = wholeLink(value);
  if (found)
    return [{ key: path.join('.'), link: found.link, original: value, displayText: found.displayText }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => propertyLinks(item, [...path, key]));
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function locator(text) {
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const point = (offset) => {
    let [line, after] = [0, starts.length];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      if (starts[middle] <= offset) line = middle;
      else after = middle;
    }
    return { line, col: offset - starts[line], offset };
  };
  return (from, to) => ({ start: point(from), end: point(to) });
}

/** The text with its frontmatter and code blanked out, so that offsets hold. */
function prose(text, { lines, codeLines }) {
  const { contentStart } = getFrontMatterInfo(text);
  const body = lines.map((line, index) => (codeLines.has(index) ? blank(line) : line)).join('\n');
  return (
    blank(text.slice(0, contentStart)) +
    body.slice(contentStart).replace(/(?<![\\`])(`+)(?!`).*?(?<!`)\1(?!`)/g, blank)
  );
}

/** What the cache holds for a note. Empty parts are left out, as in the app. */
export function noteMetadata(text) {
  const parsed = outline(text);
  const span = locator(text);
  const body = prose(text, parsed);
  const frontmatter = readProperties(text);
  const sections = parsed.sections.map(({ type, from, to }) => ({ type, position: span(from, to) }));
  const references = findLinks(body);
  const reference = ({ link, original, displayText, index }) => {
    return { link, original, displayText, position: span(index, index + original.length) };
  };
  const blocks = {};
  parsed.sections.forEach(({ from, to }, index) => {
    for (const [, id] of body.slice(from, to).matchAll(/(?:^|\s)\^([\w-]+)\s*$/gm)) {
      const owner = sections[text.slice(from, to).trim() === `^${id}` && index ? index - 1 : index];
      owner.id = id;
      blocks[id.toLowerCase()] = { id, position: owner.position };
    }
  });
  const parts = {
    sections,
    blocks,
    headings: parsed.sections
      .filter(({ type }) => type === 'heading')
      .map(({ heading, level, from, to }) => ({ heading, level, position: span(from, to) })),
    links: references.filter(({ embed }) => !embed).map(reference),
    embeds: references.filter(({ embed }) => embed).map(reference),
    tags: [...body.matchAll(/(?<=^|\s)#(?!\d+(?:\s|$))[\p{L}\p{N}_/-]+/gu)].map(({ 0: tag, index }) => ({
      tag,
      position: span(index, index + tag.length),
    })),
  };
  return deepFreeze({
    ...Object.fromEntries(Object.entries(parts).filter(([, part]) => Object.keys(part).length)),
    ...(frontmatter && {
      frontmatter,
      frontmatterPosition: sections[0].position,
      frontmatterLinks: propertyLinks(frontmatter),
    }),
  });
}
