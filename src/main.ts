import { Plugin } from 'obsidian';
import { createApi } from './obsidian/api';
import { registerBlock } from './obsidian/blocks';
import { registerCommands } from './obsidian/commands';
import { loadStored, openDesk } from './obsidian/desk';
import { registerDice } from './obsidian/dice/register';
import { registerHomebrewBanners } from './obsidian/homebrew-banners';
import { createHost } from './obsidian/host';
import type { IntrigueApi } from './obsidian/intrigue-api';
import { registerPane } from './obsidian/panes';
import { SettingsTab } from './obsidian/settings-tab';
import { watchVault } from './obsidian/watch';
import { FEATURES } from './games/features';
import type { Host } from './ui/host';
import { SCENE_PANE } from './ui/scene/navigate';

export default class IntriguePlugin extends Plugin {
  api?: IntrigueApi;
  private host?: Host;

  override async onload(): Promise<void> {
    const host = (this.host = createHost(this, await openDesk(this, FEATURES), FEATURES));
    this.api = createApi(this.app, host.desk);
    for (const { panes = [], blocks = [] } of FEATURES) {
      for (const pane of panes) registerPane(this, host, pane);
      for (const block of blocks) registerBlock(this, host, block);
    }
    registerDice(this, host);
    registerHomebrewBanners(this, host);
    registerCommands(this, host);
    this.addSettingTab(new SettingsTab(this, host));
    this.addRibbonIcon('drama', 'Run a scene', () => void host.showPane(SCENE_PANE));
    this.app.workspace.onLayoutReady(() => host.attempt(() => watchVault(this, host)));
  }

  override onUserEnable(): void {
    void this.host?.showPane(SCENE_PANE);
  }

  override async onExternalSettingsChange(): Promise<void> {
    this.host?.desk.reloadSettings(await loadStored(this));
  }
}
