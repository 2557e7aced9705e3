import type { History } from '../../play/journal/history';
import { isOn, type Game } from '../feature';
import type { Host, PaneState } from '../host';
import { track } from '../live';
import type { ShellScene } from '../../play/scene/running-scene';

export const SCENE_PANE = 'intrigue-scene';

export const gamesOn = (host: Host): Game[] =>
  host.features.flatMap((feature) =>
    feature.game && isOn(feature, host.live.settings()) ? [feature.game] : [],
  );

export const gameOf = (host: Host, id: string | undefined): Game | undefined =>
  host.features.find(({ game }) => game && game.system.id === id)?.game;

export const preparedIn = (host: Host, note: string): Game | undefined =>
  gamesOn(host).find(({ prepared }) => prepared && host.noteIndex.isListed(prepared, note));

/** Shows a game's set-up in the scene pane. `opened` tells a new set-up from one whose note was only renamed. */
export const setUp = (host: Host, game: string, from: string) =>
  host.showPane(SCENE_PANE, { game, from, opened: String(Date.now()) });

/** A journal's path tells apart two copies of one scene; its id finds a scene whose journal has moved. */
export const placeOf = (running: { history(): History; journal: { path(): string | undefined } }) => ({
  scene: running.history().id,
  journal: running.journal.path(),
});

export function sceneAt(open: ShellScene[], place: PaneState): ShellScene | undefined {
  const copies = open.filter((running) => running.history().id === place.scene);
  return copies.find(({ journal }) => journal.path() === place.journal) ?? copies[0];
}

/** The open scenes, for a component that is redrawn when any of them changes. */
export function followScenes({ live }: Host): ShellScene[] {
  const { open } = live.scenes();
  for (const { onChange } of open) track(onChange);
  return open;
}

/** The game's unfinished scene that logs to this note or holds it. */
export const sceneOf = (open: ShellScene[], game: string, note: string) =>
  open.find((running) => {
    const { system, log, state } = running.history();
    const holdsNote = log === note || Object.values(state.notes).some((sheets) => note in sheets);
    return system === game && holdsNote && !running.view().over;
  });

/** Goes back to the note's scene, or else sets one up from the note. */
export function playFrom(host: Host, game: string, from: string): void {
  const running = sceneOf(host.scenes.all(), game, from);
  host.attempt(() => (running ? host.showPane(SCENE_PANE, placeOf(running)) : setUp(host, game, from)));
}
