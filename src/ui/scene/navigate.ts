import type { History } from '../../play/journal/history';
import { isOn, type Game } from '../feature';
import type { Host } from '../host';

export const SCENE_PANE = 'intrigue-scene';

export const gamesOn = (host: Host): Game[] =>
  host.features.flatMap((feature) =>
    feature.game && isOn(feature, host.live.settings()) ? [feature.game] : [],
  );

export const gameOf = (host: Host, id: string | undefined): Game | undefined =>
  host.features.find(({ game }) => game && game.system.id === id)?.game;

export const preparedIn = (host: Host, note: string): Game | undefined =>
  gamesOn(host).find(({ prepared }) => prepared && host.noteIndex.isListed(prepared, note));

/** Shows a game's set-up in the scene pane. */
export const setUp = (host: Host, game: string, from: string) => host.showPane(SCENE_PANE, { game, from });

/** A journal's path tells apart two copies of one scene; its id finds a scene whose journal has moved. */
export const placeOf = (running: { history(): History; journal: { path(): string | undefined } }) => ({
  scene: running.history().id,
  journal: running.journal.path(),
});

/** Goes back to the game's unfinished scene that logs to this note or holds it, or else sets one up from it. */
export function playFrom(host: Host, game: string, from: string): void {
  const running = host.scenes.all().find((running) => {
    const { system, log, state } = running.history();
    const holdsNote = log === from || Object.values(state.notes).some((sheets) => from in sheets);
    return system === game && holdsNote && !running.view().over;
  });
  host.attempt(() => (running ? host.showPane(SCENE_PANE, placeOf(running)) : setUp(host, game, from)));
}
