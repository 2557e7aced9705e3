import { openVault } from '../harness';

export const block = (name, options = '') => `\`\`\`intrigue-${name}\n${options && `${options}\n`}\`\`\`\n`;

export const ISOLDE = `---
player: true # a PC
presence: 4
cunning: 2
spirit: 2
focus: 3
wits: 3
persuasion: 3
bonds:
  - with: "[[Corvin]]"
    rating: 2
    since: the flood
  - with: "[[The Queen]]"
leverage:
  - over: "[[Corvin]]"
    secret: Forged ledgers
    fake: true
---
`;

export const CORVIN = `---
pool: 6
bonds:
  - with: "[[Isolde]]"
    rating: 4
    strained: true
  - with: "[[Tam]]"
    rating: 1
leverage:
  - over: "[[Tam]]"
    secret: A debt
---
`;

/** Three people and their ties, with `Overview.md` open on the given text. */
export async function openCourt(overview, { mode = 'reading', files = {}, ...options } = {}) {
  const notes = { 'Isolde.md': ISOLDE, 'Corvin.md': CORVIN, 'Tam.md': 'A clerk.', 'Diary.md': 'Rain.' };
  const vault = await openVault(
    { ...notes, 'Overview.md': `Notes.\n\n${overview}\nMore.`, ...files },
    options,
  );
  return { vault, note: await vault.open('Overview.md', mode) };
}

/** Each row as its words. */
export const rowsOf = (place) =>
  place.locator('.intrigue-table tbody tr').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.cells]
        .map((cell) => cell.textContent)
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
  );

export async function fromMenu(vault, button, item) {
  await vault.page.getByRole('button', { name: button }).click();
  await vault.page.locator('.menu').getByText(item, { exact: true }).click();
}

/** How many changes `act` makes to the blocks in sight, counting a block that is drawn anew. */
export async function mutationsDuring(vault, act) {
  const watch = await vault.note.locator('.intrigue-block').evaluateHandle((block) => {
    const seen = { block, count: 0 };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => (seen.count += records.length)).observe(block.firstChild, everything);
    return seen;
  });
  await act();
  await vault.settle();
  return watch.evaluate(({ block, count }) => count + Number(!block.isConnected));
}
