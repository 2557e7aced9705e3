import type { IntrigueSession } from '../../play/intrigue/cast';
import { homeOf } from '../../play/intrigue/homebrew';
import { rulebook, type Rulebook } from '../../rules/intrigue/rulebook';
import { moodInWords } from '../../rules/intrigue/steps';
import type { Scene } from '../../rules/intrigue/system';
import type { Host, MenuItem, Option } from '../host';
import { placeOf } from '../scene/navigate';
import type { Part } from './board';
import { PLAYER_PANE, recap } from './players/recap';

export const terrainOptions = (book: Rulebook): Option<string | null>[] => [
  { label: 'No terrain', value: null },
  ...book.terrains.rows.map(({ id, name, text }) => ({ label: name, note: text, value: id })),
];

export const moodOptions = (): Option<number | null>[] => [
  { label: 'No audience', value: null },
  ...[3, 2, 1, 0, -1, -2, -3].map((value) => ({ label: moodInWords(value), value })),
];

export const terrainItems = (scene: Scene, book: Rulebook, send: Part['send']): MenuItem[] =>
  terrainOptions(book).map(({ label, value: terrain }) => ({
    title: label,
    checked: terrain === scene.terrain,
    run: () => send({ type: 'setTerrain', terrain }),
  }));

export const moodItems = (scene: Scene, send: Part['send']): MenuItem[] =>
  moodOptions().map(({ label, value: mood }) => ({
    title: label,
    checked: mood === scene.mood,
    run: () => send({ type: 'setMood', mood }),
  }));

/** Intrigue's part of the scene's menu. */
export function sceneMenu(session: IntrigueSession, host: Host): MenuItem[] {
  const { state, story, over } = session.view();
  const book = rulebook(state.rules);
  const rules = host.desk.rules(homeOf(state, story.log));

  async function setTerrain() {
    const terrain = await host.pick('Terrain', terrainOptions(book));
    if (terrain !== undefined) session.send({ type: 'setTerrain', terrain });
  }

  async function setMood() {
    const mood = await host.pick(`The audience’s mood towards ${state.sideNames[0]}`, moodOptions());
    if (mood !== undefined) session.send({ type: 'setMood', mood });
  }

  const items: (MenuItem | false)[] = [
    {
      title: 'Open the player view',
      icon: 'monitor',
      run: () => host.showPane(PLAYER_PANE, placeOf(session)),
    },
    { title: 'Copy player recap', icon: 'copy', run: () => host.copy(recap(host, session)) },
    !over && { title: 'Change the terrain', icon: 'map-pin', run: setTerrain },
    !over && book.settings.audience && { title: 'Set the audience’s mood', icon: 'users', run: setMood },
    !over && {
      title: 'Clear everyone’s Slights',
      icon: 'eraser',
      run: () => session.send({ type: 'clearSlights' }),
    },
    !over &&
      rules !== state.rules && {
        title: 'Reload settings and homebrew',
        icon: 'refresh-cw',
        run: () => session.send({ type: 'reloadRules', rules }),
      },
  ];
  return items.filter((item) => item !== false);
}
