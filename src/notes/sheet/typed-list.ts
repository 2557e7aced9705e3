// A list as people type it on one line.
const LINK = String.raw`!?\[\[(?!\[)(?:[^[\]]|\[[^[\]]*\])+\]\]|\[[^[\]]*\]\((?:[^()]|\([^()]*\))+\)`;
export const ITEM = new RegExp(
  String.raw`${LINK}|"[^"]*"|“[^”]*”|'[^']*'(?!\p{L})|[^\s,;，、[\]][^,;，、[\]]*`,
  'gu',
);

export const unquoted = (text: string) => text.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');

/** `[[Ana]], [[Bo]] and [[Cy]]`, `Ana, Bo` and `["[[Ana]]"]` are all lists. */
export const typedItems = (text: string): string[] =>
  (text.match(ITEM) ?? []).map(unquoted).filter((item) => !/^(and|&|)$/.test(item));
