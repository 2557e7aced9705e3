import { allOpen, linesUnder, numbersLine, SHEET, type HandoutPart } from '../../../play/campaign/own-notes';
import { listedSheet, notesNear } from '../../../play/index/listed';
import { party, rumourNote } from '../rules/notes';
import { knows } from '../rules/party';

/** A party is its player's. They get the rumours that they know, and never the truth of one. */
export const handout: HandoutPart = {
  others: (lookup, near) => notesNear(lookup, party, near).map(({ path }) => path),

  notes(lookup, path) {
    const sheet = listedSheet(lookup, party, path);
    if (!sheet) return [];
    const rumours = notesNear(lookup, rumourNote, path)
      .flatMap((note) => Object.values(note.sheet.rumours))
      .flatMap((rumour) => (knows(rumour, path) ? rumour.rumour : []));
    const numbers = numbersLine([
      ['Reputation', sheet.party_reputation],
      ['WP', sheet.wp],
      ['LP', sheet.lp],
      ['Hex', sheet.hex || null],
    ]);
    const lines = [
      ...linesUnder(SHEET, [numbers]),
      ...linesUnder('Items', sheet.items),
      ...linesUnder('What you have learned', sheet.information),
      ...linesUnder('Rumours', rumours.sort()),
    ];
    return [{ schema: party, path, lines, open: allOpen(...Object.keys(party.properties)) }];
  },
};
