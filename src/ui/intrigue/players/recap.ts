import { linesAsMarkdown } from '../../../notes/log-callout';
import { sections } from '../../../play/chronicle';
import type { IntrigueSession } from '../../../play/intrigue/cast';
import { playerLines } from '../../../rules/intrigue/views/players';
import type { Part } from '../../../rules/log';
import { nameForPlayers } from '../../../rules/ref';
import type { Host } from '../../host';
import { placeOf } from '../../scene/navigate';
import { knownToPlayers } from './known';

export interface SceneCommand {
  id: string;
  name: string;
  icon: string;
  run: (host: Host, session: IntrigueSession) => unknown;
}

export const PLAYER_PANE = 'intrigue-players';

/** The log as players may read it, in Markdown without links. */
function recap(host: Host, session: IntrigueSession): string {
  const story = session.story();
  const { aliases, words } = knownToPlayers(host.desk, story);

  function unlinked(part: Part): Part {
    if (typeof part === 'string') return words(part);
    return 'who' in part ? nameForPlayers(aliases, part.who) : part;
  }

  return sections(story)
    .flatMap(({ title = `Round ${story.state.round}`, steps }) => {
      const lines = playerLines(
        steps.flatMap((step) => step.lines),
        story.state.hidden,
      ).map((line) => ({ ...line, parts: line.parts.map(unlinked) }));
      return lines.length ? `**${title}**\n\n${linesAsMarkdown(lines, host.desk.context(''))}\n` : [];
    })
    .join('\n');
}

/** In the command palette, and in the scene's menu. */
export const FOR_PLAYERS: SceneCommand[] = [
  {
    id: 'player-view',
    name: 'Open the player view',
    icon: 'monitor',
    run: (host, session) => host.showPane(PLAYER_PANE, placeOf(session)),
  },
  {
    id: 'player-recap',
    name: 'Copy player recap',
    icon: 'copy',
    run: (host, session) => host.copy(recap(host, session)),
  },
];
