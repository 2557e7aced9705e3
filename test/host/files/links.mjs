const LINK =
  /(!?)(?:\[\[((?:(?!\[\[|\]\]).)+)\]\]|\[([^[\]\n]*)\]\((<[^>\n]+>|(?:[^\s()]|\([^\s()]*\))+)\))/g;

export const isExternal = (target) => /^[a-z][a-z\d+.-]*:/i.test(target);

export function decodeTarget(target) {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

/** Reads the inside of `[[...]]`. */
export function readWikilink(inside) {
  const [, target, alias] = /^(.*?)(?:\\?\|(.*))?$/s.exec(inside);
  const link = target.trim();
  return { link, displayText: alias?.trim() ?? link.split('#').filter(Boolean).join(' > ') };
}

/** The links to vault files in a text, each with its offset. */
export function findLinks(text) {
  return [...text.matchAll(LINK)].flatMap(({ 0: original, 1: bang, 2: inside, 3: label, 4: url, index }) => {
    if (text[index - 1] === '\\') return [];
    const found = inside
      ? readWikilink(inside)
      : { link: decodeTarget(url.replace(/^<|>$/g, '')), displayText: label };
    return !inside && isExternal(found.link) ? [] : [{ ...found, original, index, embed: bang === '!' }];
  });
}

/** In a property, only a value that is one whole link counts. */
export function wholeLink(value) {
  const [found] = typeof value === 'string' ? findLinks(value) : [];
  return found && found.original === value && !found.embed ? found : undefined;
}

/** The same link, pointing at another path. */
export function retarget(original, linkpath) {
  if (original.endsWith(']]')) return original.replace(/(?<=\[\[).*?(?=#|\\?\||\]\])/, () => linkpath);
  const file = /\.\w+$/.test(linkpath) ? linkpath : `${linkpath}.md`;
  return original.replace(
    /\]\(<?[^#>]*(#[^>]*)?>?\)$/,
    (_, hash = '') => `](${(file + hash).replaceAll(' ', '%20')})`,
  );
}
