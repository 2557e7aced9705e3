// Thinks and plays for a board, in slices. Whatever was worked out for a scene that has since changed is dropped.
import { untrack } from 'svelte';
import { fairDice } from '../../../../dice/random';
import type { Line } from '../../../../engine/log';
import type { Ref } from '../../../../engine/ref';
import { inSlices, type Pause } from '../../../../play/background';
import { explain } from '../../../../play/failure';
import type { Scene } from '../../rules/state';
import { nextUnattended, playOut, waitingPrompt } from '../../rules/suggest/autoplay';
import { suggest, type Suggestion } from '../../rules/suggest/suggest';
import type { Board } from '../board';

/** Long enough to read what the last character did. */
const PACE_MS = 1200;

/** `actor` is whose move to suggest now, if anyone's. Call it while a component is being set up. */
export function createAutoplay(board: () => Board, actor: () => Ref | null, pause: Pause) {
  const scene = $derived(board().scene);
  let thought = $state.raw<{ scene: Scene; actor: Ref | null; suggestion?: Suggestion; failure?: string }>();
  /** What the last step did, while the scene is as it left it. */
  let played = $state.raw<{ scene: Scene; lines: Line[] }>();
  /** A run of turns. It ends one round at most, so that it stops even if no player ever comes up. */
  let run = $state.raw<{ round: number }>();
  let isBusy = false;
  let isGone = false;
  const current = $derived(thought?.scene === scene && thought.actor === actor() ? thought : undefined);

  async function think(asked: Scene, ref: Ref): Promise<Suggestion | undefined> {
    if (thought?.scene === asked && thought.actor === ref) return thought.suggestion;
    const wanted = () => !isGone && scene === asked;
    // The click that led here is painted first.
    await pause();
    const suggestion = wanted() ? await inSlices(suggest(asked, ref), pause, wanted) : undefined;
    if (suggestion && wanted()) thought = { scene: asked, actor: ref, suggestion };
    return suggestion;
  }

  const fail = (asked: Scene, ref: Ref | null) => (error: unknown) => {
    thought = { scene: asked, actor: ref, failure: explain(error) };
    return undefined;
  };

  /** One turn, the waiting cards, or the end of the round. */
  async function step(ref: Ref): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    const [asked, during] = [scene, run];
    const wanted = () => !isGone && scene === asked && run === during;
    const work = async () => {
      if (ref === 'endRound') return [{ type: 'endRound' as const }];
      const suggestion = waitingPrompt(asked) ? undefined : await think(asked, ref);
      return wanted() ? inSlices(playOut(asked, suggestion, fairDice), pause, wanted) : undefined;
    };
    const commands = await work().catch(fail(asked, actor()));
    isBusy = false;
    const { send, running } = board();
    if (commands?.length && wanted() && send({ type: 'sequence', commands }))
      played = { scene, lines: running.history().done.at(-1)?.lines ?? [] };
    else run = undefined;
  }

  $effect(() => {
    const [asked, ref] = [scene, actor()];
    if (ref !== null && !waitingPrompt(asked)) untrack(() => think(asked, ref)).catch(fail(asked, ref));
  });

  $effect(() => {
    const next = played?.scene === scene ? nextUnattended(scene) : undefined;
    untrack(() => {
      if (!next || (next === 'endRound' && scene.round !== run?.round)) run = undefined;
    });
    if (!next || !untrack(() => run)) return undefined;
    const timer = window.setTimeout(() => run && void step(next), PACE_MS);
    return () => window.clearTimeout(timer);
  });

  $effect(() => () => (isGone = true));

  return {
    get suggestion() {
      return current?.suggestion;
    },
    get failure() {
      return current?.failure;
    },
    get lines() {
      return played?.scene === scene ? played.lines : [];
    },
    get isRunning() {
      return run !== undefined;
    },
    step,
    start(ref: Ref): void {
      if (isBusy) return;
      run = { round: scene.round };
      void step(ref);
    },
    stop: () => (run = undefined),
  };
}
