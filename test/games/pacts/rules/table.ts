import { plainText, recorder } from '../../../../src/engine/log';
import { system } from '../../../../src/games/pacts/rules/system';
import { pactmaker, spirit } from '../../../../src/games/pacts/rules/notes';
import { blankSheet } from '../../../../src/engine/note-schema';
import { nameOf } from '../../../../src/engine/ref';

const TERMS = { request: 'Flight', offering: 'A week tending the weir', favor: 2 };

/** Maren before the Heron, with no vault. */
export function weir({ reputation = 2, ...terms } = {}) {
  const maker = { ...blankSheet(pactmaker), cunning: 3, attune: 3, spirit_reputation: reputation };
  const notes = {
    pactmaker: { 'Maren.md': maker },
    spirit: { 'Heron.md': { spirit_tier: 2, dominion_influence: 2 } },
    pact: {},
  };
  const state = system.start(notes, {
    maker: 'Maren.md',
    spirit: 'Heron.md',
    terms: { ...TERMS, ...terms },
  });
  const log = recorder();
  const send = (command) => system.apply(state, command, log);
  const roll = (mine, theirs) => {
    send({ type: 'bargain', openPacts: 0, roll: mine });
    send({ type: 'answer', roll: theirs });
  };
  const sign = (mine, theirs, service = 'acts') => {
    roll(mine, theirs);
    send({ type: 'sign', service });
    return Object.values(state.notes.pact)[0];
  };
  const said = () => log.lines.map(({ parts }) => plainText(parts, nameOf)).join('\n');
  return { state, maker, log, send, roll, sign, said };
}

export const NOTES = {
  'Maren.md': '---\n# keeper\ncunning: 3\nattune: 3\nspirit_reputation: +2\n---\nMaren.\n',
  'Heron.md': '---\r\nTier: 2\r\n---\r\nThe Heron.',
  'Log.md': '# Log\n',
};

export const negotiate = (core) =>
  core.scenes.start(system, {
    title: 'The weir',
    log: 'Log.md',
    notes: [
      [pactmaker, 'Maren.md'],
      [spirit, 'Heron.md'],
    ],
    setup: { maker: 'Maren.md', spirit: 'Heron.md', asked: { dominion_influence: 2 }, terms: TERMS },
  });
