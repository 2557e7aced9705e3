import { linesAsMarkdown } from '../../../../notes/markdown/log-callout';
import { sections } from '../../../../play/journal/log-sections';
import type { RunningIntrigue } from '../../play/cast';
import { playerLines } from '../../rules/views/players';
import type { Part } from '../../../../engine/log';
import { nameForPlayers } from '../../../../engine/ref';
import type { Host } from '../../../../ui/host';
import { placeOf } from '../../../../ui/scene/navigate';
import { knownToPlayers } from './known';

export interface SceneCommand {
  id: string;
  name: string;
  icon: string;
  run: (host: Host, running: RunningIntrigue) => unknown;
}

export const PLAYER_PANE = 'intrigue-players';

/** The log as players may read it, in Markdown without links. */
function recap(host: Host, running: RunningIntrigue): string {
  const history = running.history();
  const { aliases, words } = knownToPlayers(host, history);

  function unlinked(part: Part): Part {
    if (typeof part === 'string') return words(part);
    return 'who' in part ? nameForPlayers(aliases, part.who) : part;
  }

  return sections(history)
    .flatMap(({ title = `Round ${history.state.round}`, steps }) => {
      const lines = playerLines(
        steps.flatMap((step) => step.lines),
        history.state.hidden,
      ).map((line) => ({ ...line, parts: line.parts.map(unlinked) }));
      return lines.length ? `**${title}**\n\n${linesAsMarkdown(lines, host.context(''))}\n` : [];
    })
    .join('\n');
}

/** In the command palette, and in the scene's menu. */
export const FOR_PLAYERS: SceneCommand[] = [
  {
    id: 'player-view',
    name: 'Open the player view',
    icon: 'monitor',
    run: (host, running) => host.showPane(PLAYER_PANE, placeOf(running)),
  },
  {
    id: 'player-recap',
    name: 'Copy player recap',
    icon: 'copy',
    run: (host, running) => host.copy(recap(host, running)),
  },
];
