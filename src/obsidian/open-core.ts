import { debounce, type Plugin } from 'obsidian';
import { createCore, type Core, type Stored } from '../play/core';
import { defaultsOf, kindsOf, type Feature } from '../ui/feature';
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

export async function openCore(plugin: Plugin, features: Feature[]): Promise<Core> {
  const store = debounce((stored: Stored) => void plugin.saveData(stored), 0, true);
  plugin.register(() => store.run());
  const core: Core = createCore({
    vault: adaptVault(plugin.app, (path) => core.reindex(path)),
    systems: features.flatMap(({ game }) => game?.system ?? []),
    otherKinds: features.flatMap(kindsOf),
    services: features.flatMap(({ services = [] }) => services),
    defaults: defaultsOf(features),
    renamable: Object.fromEntries(features.flatMap(({ renamable = {} }) => Object.entries(renamable))),
    stored: await loadStored(plugin),
    store,
    pause,
  });
  return core;
}
