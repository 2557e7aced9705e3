import type { NoteLookup, SettingsReader } from '../../play/services';
import { isOn, type Feature } from '../feature';
import type { Host } from '../host';
import type { RuleTopic } from './topics';

/** Every row of the games that are switched on, as they stand for the note at `near`. */
export const allRows = (
  features: Feature[],
  sources: NoteLookup & SettingsReader,
  near: string,
): RuleTopic[] =>
  features
    .flatMap((feature) => (feature.reference && isOn(feature, sources.settings()) ? feature.reference : []))
    .flatMap(({ name, topics }) =>
      topics(sources, near).map((row) => ({ ...row, kind: `${name} · ${row.kind}` })),
    );

export async function lookUp(host: Host, note: string): Promise<void> {
  const options = allRows(host.features, host, note).map((row) => ({
    label: row.name,
    note: [row.kind, ...row.lines.slice(0, 1)].join(' · '),
    value: row,
  }));
  const row = await host.pick('Look up a rule', options);
  if (row) host.showText(row.name, row.kind, row.lines);
}
