import type { Ref } from '../../../../engine/ref';
import { listeners, secretsAbout, type KnownSecret, type Reveal } from '../lasting/knowledge';
import type { Secret } from '../notes';
import { sheetOf, type Play } from '../state';

export interface SecretsView {
  /** Each has the command that reveals it, unless all who would hear it know it already. */
  secrets: { known: KnownSecret; reveal: Reveal | null }[];
}

/** What someone's note gives under one property or all, for the GM to reveal to the `learners`. */
export function secretsView(
  play: Play,
  who: Ref,
  only?: Secret,
  learners = listeners(play, who),
): SecretsView {
  const sheet = sheetOf(play, who);
  const secrets = secretsAbout(play.cast, who, sheet).flatMap((known) => {
    const { topic, secret: words, knownBy } = known;
    if (!topic || topic !== (only ?? topic) || !sheet[topic].includes(words)) return [];
    const isKnown = knownBy.length > 0 && learners.every((ref) => knownBy.includes(ref));
    const reveal: Reveal = { type: 'reveal', who, secret: topic, words, to: learners };
    return { known, reveal: isKnown ? null : reveal };
  });
  return { secrets };
}
