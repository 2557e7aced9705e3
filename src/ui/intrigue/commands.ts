import { newNote } from '../../notes/edit-sheet';
import { lastingEdit, type IntrigueSession } from '../../play/intrigue/cast';
import { character } from '../../rules/intrigue/character';
import type { Command } from '../feature';
import type { Host } from '../host';
import { placeOf } from '../scene/navigate';
import { PLAYER_PANE, recap } from './players/recap';
import { quickNpc } from './setup/newcomer';

const AVERAGE = { presence: 2, cunning: 2, wits: 2, spirit: 2, focus: 2 };

const SCENE_NOTE = `---
side_a_name: The party
side_a: []
side_b_name: The opposition
side_b: []
neutrals: []
stakes:
social_terrain:
audience_mood:
---
\`\`\`intrigue-scene
\`\`\`
`;

const shown = ({ scene }: Host) =>
  scene?.system.id === 'intrigue' ? (scene as unknown as IntrigueSession) : undefined;

function sceneCommand(
  id: string,
  name: string,
  icon: string,
  run: (host: Host, session: IntrigueSession) => unknown,
): Command {
  return {
    id,
    name,
    icon,
    when: (host) => Boolean(shown(host)),
    run(host) {
      const session = shown(host);
      return session && run(host, session);
    },
  };
}

async function newSession(host: Host, near: string): Promise<void> {
  const { desk } = host;
  // A scene may hold a limit that its notes don't show yet.
  for (const session of desk.scenes.all()) if (session.view().pending.length) await session.save();
  const spent = desk.catalogue.all(character, near).filter(({ sheet }) => sheet.used_this_session.length);
  const title = 'A new game session begins: once-a-session limits are reset.';
  const paths = spent.map(({ path }) => path);
  if (paths.length)
    await host.edit({ ...lastingEdit(desk, title, paths, { type: 'newSession' }), lenient: true });
  else host.notify('Nobody in this campaign has used a once-a-session limit.');
}

export const COMMANDS: Command[] = [
  {
    id: 'new-character',
    name: 'New character',
    icon: 'user-plus',
    async run(host, near) {
      const name = await host.ask('Name of the character');
      if (!name) return;
      const body = '```intrigue-sheet\n```\n';
      const folder = host.desk.homeFor(character, near);
      host.openNote(
        await host.desk.createNote(folder, name, (links) =>
          newNote(character, quickNpc(AVERAGE), body, links),
        ),
      );
    },
  },
  {
    id: 'new-scene-note',
    name: 'New scene note',
    icon: 'file-plus',
    async run(host, near) {
      const name = await host.ask('Title of the scene');
      const folder = host.desk.folderNear(near, host.desk.settings().sceneFolder);
      if (name) host.openNote(await host.desk.createNote(folder, name, () => SCENE_NOTE));
    },
  },
  { id: 'new-game-session', name: 'Start a new game session', icon: 'sunrise', run: newSession },
  sceneCommand('end-round', 'End the round', 'step-forward', (_, session) =>
    session.send({ type: 'endRound' }),
  ),
  sceneCommand('player-view', 'Open the player view', 'monitor', (host, session) =>
    host.showPane(PLAYER_PANE, placeOf(session)),
  ),
  sceneCommand('player-recap', 'Copy player recap', 'copy', (host, session) =>
    host.copy(recap(host, session)),
  ),
];
