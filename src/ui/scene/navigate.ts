import type { Story } from '../../play/story';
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
  gamesOn(host).find(({ prepared }) => prepared && host.desk.catalogue.isListed(prepared, note));

/** Shows a game's set-up in the scene pane. */
export const setUp = (host: Host, game: string, from: string) => host.showPane(SCENE_PANE, { game, from });

/** A journal's path tells apart two copies of one scene; its id finds a scene whose journal has moved. */
export const placeOf = (session: { story(): Story; journal: { path(): string | undefined } }) => ({
  scene: session.story().id,
  journal: session.journal.path(),
});
