import type { FindLines } from '../../../play/campaign/lines';
import { pact } from '../rules/notes';
import { summaryOf } from '../rules/signed-pact';

export const lines: FindLines = (notesOf) =>
  notesOf(pact).flatMap(({ sheet }) => {
    const { pact_maker: holder, pact_spirit: target } = sheet;
    const isOpen = holder && target && summaryOf(sheet).status === 'open';
    return isOpen ? { kind: 'pacts', holder, target, label: 'Pact', isMutual: true } : [];
  });
