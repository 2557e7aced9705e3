import { debounce, type Plugin } from 'obsidian';
import { createDesk, type Desk, type Stored } from '../play/desk';
import type { Feature } from '../ui/feature';
import { adaptVault } from './vault';

/** Unlike a timer, a message is not delayed, nor throttled while the window is hidden. */
const pause = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

export const loadStored = async (plugin: Plugin) => ((await plugin.loadData()) ?? {}) as Stored;

export async function openDesk(plugin: Plugin, features: Feature[]): Promise<Desk> {
  const store = debounce((stored: Stored) => void plugin.saveData(stored), 0, true);
  plugin.register(() => store.run());
  const desk: Desk = createDesk({
    vault: adaptVault(plugin.app, (path) => desk.reindex(path)),
    systems: features.flatMap(({ game }) => game?.system ?? []),
    otherKinds: features.flatMap(({ game, kinds = [] }) => [
      ...kinds,
      ...(game?.prepared ? [game.prepared] : []),
    ]),
    stored: await loadStored(plugin),
    store,
    pause,
  });
  return desk;
}
