import { PluginSettingTab, type Plugin, type SettingControl, type SettingDefinitionItem } from 'obsidian';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings';
import type { Feature, SettingRow } from '../ui/feature';
import type { Core } from '../play/core';

function controlFor(
  { key, options, multiline }: SettingRow,
  validate: (text: string) => string | undefined,
): SettingControl {
  const fallback = DEFAULT_SETTINGS[key];
  if (typeof fallback === 'boolean') return { key, type: 'toggle' };
  if (options) return { key, type: 'dropdown', options };
  return { key, type: multiline ? 'textarea' : 'text', placeholder: String(fallback), validate };
}

export class SettingsTab extends PluginSettingTab {
  /** What each setting was before the GM began to type in its field. */
  private before: Partial<Settings> = {};

  constructor(
    plugin: Plugin,
    private readonly core: Pick<Core, 'settings' | 'changeSettings'>,
    private readonly features: Feature[],
  ) {
    super(plugin.app, plugin);
    plugin.registerDomEvent(this.containerEl, 'focusout', () => (this.before = {}));
  }

  override hide(): void {
    this.before = {};
    super.hide();
  }

  /** Obsidian saves at every key. Text that ends in a mistake mustn't leave its valid beginning in force. */
  private check({ key, validate }: SettingRow, text: string): string | undefined {
    const { core, features } = this;
    const problem = validate?.(text, core.settings(), features);
    const earlier = this.before[key];
    if (problem && earlier !== undefined && earlier !== core.settings()[key])
      core.changeSettings({ [key]: earlier });
    return problem;
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    return this.features.flatMap(({ name, switch: key, settings = [] }) => {
      const toggle = key
        ? [{ key, name: 'Play this game', desc: 'Switching it off hides its commands.' }]
        : [];
      const items = [...toggle, ...settings].map((row: SettingRow) => ({
        name: row.name,
        desc: row.desc,
        control: controlFor(row, (text) => this.check(row, text)),
      }));
      return items.length ? [{ type: 'group' as const, heading: name, items }] : [];
    });
  }

  // A dropdown deals in text, even where the setting is a number.
  override getControlValue(key: keyof Settings): unknown {
    const value = this.core.settings()[key];
    return typeof value === 'boolean' ? value : String(value);
  }

  override setControlValue(key: keyof Settings, value: unknown): void {
    const { core } = this;
    const typed = typeof value === 'string' ? value.trim() : value;
    this.before = { [key]: core.settings()[key], ...this.before };
    core.changeSettings({ [key]: typeof DEFAULT_SETTINGS[key] === 'number' ? Number(value) : typed });
  }
}
