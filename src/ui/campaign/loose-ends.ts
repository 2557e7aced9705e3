import { groupBy } from '../../engine/maps';
import { preparedNote, type LooseEnd, type LooseKind } from '../../play/campaign/loose-ends';
import type { Host, MenuItem } from '../host';
import { playFrom } from '../scene/navigate';
import { liveFeatures } from './live-features';
import { timelineItem } from '../record/open-timeline';

/** A campaign's loose ends by kind. Follows the vault inside `$derived`. */
export function liveLooseEnds(host: Host, near: string): [LooseKind, LooseEnd[]][] {
  const ends = liveFeatures(host).flatMap(({ looseEnds }) => looseEnds?.(host, near) ?? []);
  return [...groupBy(ends, ({ kind }) => kind)];
}

async function takeUp(host: Host, { kind, holder, parts, scene }: LooseEnd): Promise<void> {
  const prep = scene();
  if ('game' in prep) return playFrom(host, prep.game, holder);
  const title = await host.ask('Title of the scene', kind.scene);
  const folder = host.folderNear(holder, host.settings().sceneFolder);
  if (title) host.openNote(await host.createNote(folder, title, (links) => preparedNote(prep, parts, links)));
}

export const looseEndMenu = (host: Host, end: LooseEnd): MenuItem[] => [
  ...end.resolutions().map(({ label, edit }) => ({ title: label, run: () => host.edit(edit) })),
  {
    title: end.kind.scene ? 'Prepare a scene about it' : 'Take it up again',
    icon: 'file-plus',
    section: 'more',
    run: () => takeUp(host, end),
  },
  timelineItem(host, end.holder, end.property ? { property: end.property, key: end.key } : undefined),
  { title: 'Open its note', icon: 'file-text', section: 'more', run: () => host.openNote(end.holder) },
];
