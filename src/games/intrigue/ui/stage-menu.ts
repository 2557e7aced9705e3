import type { RunningIntrigue } from '../play/cast';
import { rulebook, type Rulebook } from '../rules/rulebook';
import { moodInWords } from '../rules/effects/audience';
import type { Command, Scene } from '../rules/system';
import type { Host, MenuItem, Option } from '../../../ui/host';

type Send = (command: Command) => unknown;

export const terrainOptions = (book: Rulebook): Option<string | null>[] => [
  { label: 'No terrain', value: null },
  ...book.terrains.rows.map(({ id, name, text }) => ({ label: name, note: text, value: id })),
];

export const moodOptions = (): Option<number | null>[] => [
  { label: 'No audience', value: null },
  ...[3, 2, 1, 0, -1, -2, -3].map((value) => ({ label: moodInWords(value), value })),
];

export async function changeTerrain(host: Host, { rules }: Scene, send: Send): Promise<void> {
  const terrain = await host.pick('Terrain', terrainOptions(rulebook(rules)));
  if (terrain !== undefined) send({ type: 'setTerrain', terrain });
}

export async function changeMood(host: Host, { sideNames }: Scene, send: Send): Promise<void> {
  const mood = await host.pick(`The audience’s mood towards ${sideNames[0]}`, moodOptions());
  if (mood !== undefined) send({ type: 'setMood', mood });
}

/** Intrigue's part of the scene's menu. */
export function sceneMenu(running: RunningIntrigue, host: Host): MenuItem[] {
  const { state, over } = running.view();
  const { send } = running;

  const audience = {
    title: 'Set the audience’s mood',
    icon: 'users',
    run: () => changeMood(host, state, send),
  };
  const playing = [
    { title: 'Change the terrain', icon: 'map-pin', run: () => changeTerrain(host, state, send) },
    ...(rulebook(state.rules).settings.audience ? [audience] : []),
    { title: 'Clear everyone’s Slights', icon: 'eraser', run: () => send({ type: 'clearSlights' }) },
  ];
  return over ? [] : playing;
}
