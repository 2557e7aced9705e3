import { featuresOn, kindsOf, type Feature } from '../feature';
import type { Host } from '../host';

/** The features that are switched on. Inside `$derived`, it follows every note of theirs. */
export function liveFeatures({ features, live }: Pick<Host, 'features' | 'live'>): Feature[] {
  const on = featuresOn(features, live.settings());
  live.follow(...on.flatMap(kindsOf).map(({ id }) => id));
  return on;
}
