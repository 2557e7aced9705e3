import { phrase, who } from '../../../engine/log';
import { signed } from '../../../engine/total';
import { allOpen, linesUnder, SHEET, type HandoutPart, type OwnNote } from '../../../play/campaign/own-notes';
import { listedSheet, notesNear } from '../../../play/index/listed';
import { pact, pactmaker, type Pact, type Pactmaker } from '../rules/notes';
import { describePact, summaryOf } from '../rules/signed-pact';
import { bandOf } from '../rules/tables';

const makerNote = (path: string, { spirit_reputation: reputation }: Pactmaker): OwnNote => ({
  schema: pactmaker,
  path,
  lines: linesUnder(SHEET, [`Reputation among spirits ${signed(reputation)}, ${bandOf(reputation).name}`]),
  open: allOpen('spirit_reputation'),
});

function pactNote(path: string, sheet: Pact): OwnNote {
  const title = phrase`Pact with ${sheet.pact_spirit ? who(sheet.pact_spirit) : 'a spirit'}`;
  const terms = [
    describePact(sheet),
    sheet.pact_request && `You asked: ${sheet.pact_request}`,
    sheet.pact_offering && `You ${sheet.pact_paid ? 'paid' : 'owe'}: ${sheet.pact_offering}`,
  ];
  const isOpen = summaryOf(sheet).status === 'open';
  return {
    schema: pact,
    path,
    title,
    lines: linesUnder('Pacts', [isOpen && phrase`${title}. ${terms.filter(Boolean).join('. ')}`]),
    open: allOpen('pact_left', 'pact_paid', 'pact_status'),
  };
}

export const handout: HandoutPart = {
  notes(lookup, pc) {
    const maker = listedSheet(lookup, pactmaker, pc);
    const pacts = notesNear(lookup, pact, pc).filter(({ sheet }) => sheet.pact_maker === pc);
    return [
      ...(maker ? [makerNote(pc, maker)] : []),
      ...pacts.map(({ path, sheet }) => pactNote(path, sheet)),
    ];
  },
};
