// The mood of those who watch a scene.
import { clamp } from '../../../../engine/total';
import { NEUTRAL, type Play, type Side, type World } from '../state';

export const MAX_MOOD = 3;

export const moodInWords = (mood: number): string =>
  mood ? `${mood > 0 ? 'Sympathetic' : 'Hostile'} ${Math.abs(mood)}` : 'Neutral';

export const hasAudience = ({ scene, book }: World): boolean => book.settings.audience && scene?.mood != null;

export function swayAudience({ scene, book, log }: Play, side: Side, amount: number): void {
  if (!book.settings.audience || side === NEUTRAL) return;
  scene.mood = clamp((scene.mood ?? 0) + (side ? -amount : amount), -MAX_MOOD, MAX_MOOD);
  log.detail`The audience is now ${moodInWords(scene.mood)}.`;
}
