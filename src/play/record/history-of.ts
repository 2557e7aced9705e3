import { plainText } from '../../engine/log';
import { nameOf, pathOrText } from '../../engine/ref';
import type { CampaignRecord } from './record';

/** A note's own changes for a script, oldest first. */
export const historyOf = async ({ timeline }: Pick<CampaignRecord, 'timeline'>, path: string) =>
  (await timeline(path))
    .filter(({ ref }) => ref === path)
    .map((change) => ({
      text: plainText(change.why.length ? [...change.what, '. ', ...change.why] : change.what, nameOf),
      ...(change.with && { with: pathOrText(change.with) }),
      ...(change.session && { session: change.session.number }),
      source: change.source,
    }));
