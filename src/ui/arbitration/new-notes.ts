import type { Host } from '../host';

/** Every property is there to be typed over, so the GM needn't know their names. */
const creating =
  (question: string, folder: string, properties: string, block: string) =>
  async (host: Host, near: string) => {
    const name = (await host.ask(question))?.trim();
    const text = `---\n${properties}\n---\n\n\`\`\`intrigue-${block}\n\`\`\`\n`;
    if (name) host.openNote(await host.desk.createNote(host.desk.folderNear(near, folder), name, () => text));
  };

export const createParty = creating(
  'Name the party',
  'Parties',
  'party_reputation: 0\nwp: 0\nlp: 0\nhex: ""\nitems: []\ninformation: []',
  'party',
);

export const createArbitration = creating(
  'Name the arbitration',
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
