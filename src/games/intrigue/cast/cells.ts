// Rows of cells, as a spreadsheet, a Markdown table or a list puts them on the clipboard.

function delimited(text: string, mark: string): string[][] {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${mark}\\n]*))(${mark}|\\n|$)`, 'g');
  const rows: string[][] = [[]];
  for (const [, quoted, plain = '', end] of text.matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (!end) break;
    if (end === '\n') rows.push([]);
  }
  return rows;
}

/** Commas part cells only under a heading row, since a name may have one. */
export function cellsIn(pasted: string, isHeading: (text: string) => boolean): string[][] {
  const text = pasted.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const lines = text.split('\n');
  const [first = ''] = lines;
  if (/^\s*\|.*\|\s*$/.test(first)) {
    return lines
      .filter((line) => !/^[\s|:-]*$/.test(line))
      .map((line) => line.trim().replace(/^\||\|$/g, '').split(/(?<!\\)\|/))
      .map((cells) => cells.map((cell) => cell.replaceAll('\\|', '|').trim()));
  }
  if (text.includes('\t')) return delimited(text, '\t');
  if (first.split(',').filter(isHeading).length > 1) return delimited(text, ',');
  return delimited(text.replace(/^ *([-*+•]|\d+[.)]) +(\[[ x]\] +)?/gm, ''), '\t');
}

export const cellsAsText = (rows: string[][]): string =>
  rows
    .map((row) => row.map((cell) => (/^"|[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t'))
    .join('\n');
