/** A link with its dot, or what may come before a name, and then as much of the name as there is. */
const TYPED =
  /(?:\[\[([^[\]|#\\]*)[^[\]]*\]\]\s*\.\s*|(?:^\s*(?:pool |vs\.? )?|[-+*/^(,−×])\s*)((?:[\p{L}_][\p{L}\p{M}\p{N}_ ]*)?)$/iu;

/** The name that the start of a roll ends in. One of the note's own needs a first letter that dice couldn't have. */
export function statBeingTyped(
  expression: string,
): { query: string; link?: string; inDc: boolean } | undefined {
  if (/\[\[(?!.*\]\])/.test(expression)) return undefined;
  const dcFrom = expression.search(/\svs\.? /i);
  const [, link, query = ''] = TYPED.exec(expression.slice(Math.max(0, dcFrom))) ?? [];
  if (link === undefined && /^d?$/i.test(query)) return undefined;
  return { query, link: link?.trim() || undefined, inDc: dcFrom >= 0 };
}
