// A scene driven by a script instead of the pane. It is the same session, so the pane can show it too.
import { fairDice } from '../../dice/random';
import { character, type Character } from '../../rules/intrigue/character';
import { intrigue } from '../../rules/intrigue/system';
import { playTurn, type WholeTurn } from '../../rules/intrigue/turn';
import { nameOf } from '../../rules/ref';
import type { Desk } from '../desk';
import { readNote } from '../read-notes';
import { castOf } from './cast';

export async function startScripted(desk: Desk, sides: string[][], log: string) {
  const paths = sides.flat();
  const sheets = new Map<string, Character>();
  for (const path of paths) sheets.set(path, (await readNote(desk, character, path)).sheet);
  const session = await desk.scenes.start(intrigue, {
    title: nameOf(log),
    log,
    notes: castOf(desk, paths, (path) => sheets.get(path)),
    setup: { sides, rules: desk.rules(paths[0] ?? log) },
  });

  /** A call that made its move, but whose save broke off. */
  let unsaved: string | undefined;

  /** Calling it again after a failed write finishes that save, and doesn't make the move twice. */
  async function once(call: string, move: () => Promise<void>): Promise<void> {
    const steps = () => session.story().done.length;
    const before = steps();
    const retry = unsaved === `${call} ${before}`;
    try {
      await (retry ? session.save() : move());
      unsaved = undefined;
    } catch (error) {
      if (steps() !== before) unsaved = `${call} ${steps()}`;
      throw error;
    }
  }

  const { play, undo, end } = session.awaited;
  return {
    act: (turn: WholeTurn) => play((scene, said) => playTurn(scene, turn, said, fairDice)),
    endRound: () =>
      once('endRound', () => play((scene, said) => intrigue.apply(scene, { type: 'endRound' }, said))),
    async undo() {
      if (!session.view().hold) desk.scenes.reopen(session);
      await once('undo', undo);
    },
    async end() {
      await once('end', end);
      await desk.scenes.discard(session);
    },
  };
}
