// What Obsidian hides from a reader: `%%asides%%` and HTML comments.

const COMMENT = /%%[^]*?%%|<!--[^]*?-->/g;

/** A line that holds only a comment goes with it, so that it doesn't cut a table in two. */
export const uncommented = (text: string): string =>
  text.replace(COMMENT, '\0').replace(/^[ \t>]*\0[ \t]*\r?\n|[ \t]\0(?![^\s,.;])|\0/gm, '');
