import { PluginSettingTab, type Plugin, type SettingControl, type SettingDefinitionItem } from 'obsidian';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings';
import type { SettingRow } from '../ui/feature';
import type { Host } from '../ui/host';

function controlFor({ key, options, multiline, validate }: SettingRow): SettingControl {
  const fallback = DEFAULT_SETTINGS[key];
  if (typeof fallback === 'boolean') return { key, type: 'toggle' };
  if (options) return { key, type: 'dropdown', options };
  return { key, type: multiline ? 'textarea' : 'text', placeholder: String(fallback), validate };
}

export class SettingsTab extends PluginSettingTab {
  constructor(
    plugin: Plugin,
    private readonly host: Host,
  ) {
    super(plugin.app, plugin);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    return this.host.features.flatMap(({ name, switch: key, settings = [] }) => {
      const toggle = key
        ? [{ key, name: 'Play this game', desc: 'Switching it off hides its commands.' }]
        : [];
      const items = [...toggle, ...settings].map((row: SettingRow) => ({
        name: row.name,
        desc: row.desc,
        control: controlFor(row),
      }));
      return items.length ? [{ type: 'group' as const, heading: name, items }] : [];
    });
  }

  // A dropdown deals in text, even where the setting is a number.
  override getControlValue(key: keyof Settings): unknown {
    const value = this.host.desk.settings()[key];
    return typeof value === 'boolean' ? value : String(value);
  }

  override setControlValue(key: keyof Settings, value: unknown): void {
    this.host.desk.changeSettings({
      [key]: typeof DEFAULT_SETTINGS[key] === 'number' ? Number(value) : value,
    });
  }
}
