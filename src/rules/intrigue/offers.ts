// Easily forgotten rules come as offers, for the GM to tick.
import { forGm, who, type Part } from '../log';
import { refuse } from '../system';
import type { Step } from './rows';
import type { Offer, Play, Ticks } from './scene';
import { takeSteps } from './steps';

export const offerText = ({ text, self, target }: Offer): Part[] =>
  text.split(/(\{self\}|\{target\})/).flatMap((piece) => {
    if (piece === '{self}') return who(self);
    if (piece === '{target}') return target === null ? 'someone' : who(target);
    return piece || [];
  });

/** Whether these steps have a use for the GM's words: a secret, a vow or a narration. */
export const takesWords = (steps: Step[]): boolean =>
  steps.some(
    (step) =>
      step.do === 'leverage' ||
      step.do === 'narrate' ||
      (step.do === 'run' && step.procedure.endsWith('vow')),
  );

export const isTicked = (offer: Offer, ticks: Ticks): boolean => ticks[offer.id]?.on ?? offer.ticked;

export const needOffer = (offers: Offer[], id: string): Offer =>
  offers.find((offer) => offer.id === id) ??
  refuse(`There is no offer "${id}". On offer: ${offers.map((offer) => offer.id).join(', ') || 'nothing'}.`);

export function takeOffer(play: Play, { self, target, does }: Offer, words = ''): void {
  takeSteps(play, does, { self, target, answers: { words } });
}

export function takeTicked(play: Play, offers: Offer[], ticks: Ticks): void {
  for (const offer of offers) {
    if (isTicked(offer, ticks)) takeOffer(play, offer, ticks[offer.id]?.words);
    else if (offer.ticked) forGm(play.log).detail`The GM waives: ${offerText(offer)}.`;
  }
}
