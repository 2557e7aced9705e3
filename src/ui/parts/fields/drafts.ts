import { getContext, setContext } from 'svelte';

/** Words that were being typed into a field of a scene, and hadn't yet been sent. */
export interface Draft {
  field: string;
  text: string;
}

const MOMENT = 'intrigue-moment';

/** Fields below keep their drafts. `moment` names the scene and its step, so that a draft lapses with its card. */
export const keepDrafts = (moment: () => string) => setContext(MOMENT, moment);

export const useMoment = (): (() => string) | undefined => getContext(MOMENT);
