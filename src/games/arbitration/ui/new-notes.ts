import type { Host } from '../../../ui/host';

/** Every property is there to be typed over, so the GM needn't know their names. Resolves to the note's path. */
const creating =
  (question: string, folder: string, properties: string, block: string) =>
  async (host: Host, near: string, given?: string) => {
    const name = (given ?? (await host.ask(question)))?.trim();
    if (!name) return '';
    const text = `---\n${properties}\n---\n\n\`\`\`intrigue-${block}\n\`\`\`\n`;
    const path = await host.createNote(host.folderNear(near, folder), name, () => text);
    host.openNote(path);
    return path;
  };

export const createParty = creating(
  'Name of the party',
  'Parties',
  'party_reputation: 0\nwp: 0\nlp: 0\nhex: ""\nitems: []\ninformation: []',
  'party',
);

export const createArbitration = creating(
  'Title of the arbitration',
  'Arbitrations',
  `arbitration_party:
arbitration_factions:
  - One side
  - The other side
arbitration_facts:
  - "First fact: 7, 9"
  - "Second fact: 8, 7"
if_understanding:
if_impasse:
if_schism:`,
  'arbitration',
);
