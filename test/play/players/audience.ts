// A scene without a vault, and what its players would see of it.
import { plainText } from '../../../src/engine/log';
import { nameOf } from '../../../src/engine/ref';
import { createReplayer } from '../../../src/play/journal/history';
import { sections } from '../../../src/play/journal/log-sections';
import { aliasesOfCopies, wordsForPlayers } from '../../../src/play/players/names';
import { pageOf } from '../../../src/play/players/page';
import { recapOf } from '../../../src/play/players/story';
import { endMove, stepMove } from '../../../src/play/scene/moves';

const lookup = { resolver: { resolve: (link) => `${link}.md`, renames: () => [] } };

export function audience(system, players, state, given = {}) {
  const opening = { type: 'open', id: 'a', system: system.id, title: 'The GM’s title', log: null };
  const { history, add } = createReplayer({ ...opening, state, saved: state.notes });

  function names() {
    const present = Object.values(history().state.notes).flatMap(Object.keys);
    const aliases = { ...aliasesOfCopies(given, present), ...given };
    return { aliases, words: (typed) => wordsForPlayers(lookup, typed, '', aliases) };
  }

  return {
    add,
    state: () => history().state,
    send(...commands) {
      for (const command of commands)
        add(stepMove(history(), system.kinds, (now, log) => system.apply(now, command, log)));
    },
    end: () => add(endMove(history(), system)),
    page: (called?) => pageOf(history(), players, names(), called),
    recap: () => recapOf(history(), players, names()),
    /** The GM's log, with its details or without. */
    log: (details = false) =>
      sections(history())
        .flatMap(({ steps }) => steps.flatMap(({ lines }) => lines))
        .filter(({ detail }) => details || !detail)
        .map(({ parts }) => plainText(parts, nameOf)),
  };
}
