// The ways in which a vow, a Fallout or a false belief can end. A sheet and the campaign's loose ends offer the same.
import type { Ref } from '../../../../engine/ref';
import type { Character } from '../notes';
import { FALLOUT_RESOLUTIONS } from '../tables/lasting';
import type { LastingCommand } from './lasting';

export interface Ending {
  label: string;
  command: LastingCommand & { who: Ref };
}

export function vowEndings({ by, to, words, shared }: Character['sworn_vows'][string]): Ending[] {
  const kept = { type: 'keepVow', who: by, with: to, words } as const;
  const broken = { ...kept, type: 'breakVow' } as const;
  const keeping: Ending[] = shared
    ? [
        { label: 'Kept: each gains a Bond', command: kept },
        { label: 'Kept: each gains Leverage', command: { ...kept, reward: 'leverage' } },
      ]
    : [{ label: 'Kept', command: kept }];
  return [
    ...keeping,
    { label: 'Broken', command: broken },
    { label: 'Broken, at the cost of a Slight', command: { ...broken, slight: true } },
  ];
}

export const falloutEndings = (
  who: Ref,
  { with: other, effect }: Character['emotional_fallout'][string],
): Ending[] =>
  Object.entries(FALLOUT_RESOLUTIONS).map(([by, text]) => ({
    label: `Resolve through ${text}`,
    command: { type: 'resolveFallout', who, with: other, effect, by: by as keyof typeof FALLOUT_RESOLUTIONS },
  }));

export const beliefEndings = (who: Ref, { from, belief }: Character['false_beliefs'][string]): Ending[] => [
  { label: 'The lie is exposed', command: { type: 'exposeBelief', who, from, belief } },
];
