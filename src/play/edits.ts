// The edits made outside scenes since the plugin started, in order, and their place among each scene's steps.
import { refuse } from '../rules/system';
import { ruleOf, type Edit } from './edit';
import { refsOf } from './facts';
import { NoteFailure } from './failure';
import type { Direction } from './moves';
import { collectRefs } from './people';
import { createQueue } from './queue';
import { readNote, readPlayable, readSheets } from './read-notes';
import type { Scenes } from './scenes';
import type { Office, Session } from './session';
import { createSignal } from './signal';
import { countDue } from './waiting';

const EDITS_KEPT = 50;

export interface MadeEdit {
  title: string;
  /** Asked for again while its save was unfinished, it was finished and not repeated. */
  resumed: boolean;
}

interface Kept extends MadeEdit {
  session: Session;
  /** How many steps each open scene had taken by then. */
  after: WeakMap<Session, number>;
}

const isUnfinished = ({ view }: Session) => !view().hold && countDue(view().waiting) > 0;
const isInForce = ({ session }: Kept) => session.story().done.length > 0 || isUnfinished(session);

export function createEdits(office: Office, scenes: Scenes) {
  const inOrder = createQueue();
  const signal = createSignal();
  let history: Kept[] = [];

  function keepOnly(wanted: Kept[]): void {
    for (const { session } of history)
      if (!wanted.some((kept) => kept.session === session)) scenes.release(session);
    history = wanted;
    signal.notify();
  }

  function remember(session: Session, resumed: boolean): Kept {
    const after = new WeakMap(scenes.all().map((scene) => [scene, scene.story().done.length]));
    const kept = { title: session.story().title, resumed, session, after };
    const earlier = history.filter((other) => other.session !== session && isInForce(other));
    keepOnly([...earlier, kept].slice(-EDITS_KEPT));
    scenes.retain(session);
    return kept;
  }

  /** An edit is listed among the scenes for as long as it is unfinished. They learn of what it wrote at once. */
  async function carry(session: Session, move: () => Promise<void>, inForce: boolean): Promise<void> {
    try {
      await move();
    } catch (error) {
      // Only its journal's last line is missing. Told that the edit failed, the GM would make it again.
      const isDone = !countDue(session.view().waiting) && session.story().done.length > 0 === inForce;
      if (!(error instanceof NoteFailure && isDone)) throw error;
    } finally {
      await scenes.settleEdit(session);
      const paths = refsOf(session.story().saved);
      await Promise.all(scenes.all().map((scene) => scene.refresh(paths)));
      signal.notify();
    }
  }

  async function finishEarlier({ title, notes }: Edit): Promise<Kept | undefined> {
    const earlier = scenes.all().find((session) => {
      const { done, saved } = session.story();
      const isSame =
        session.story().title === title && notes.some(([, path]) => refsOf(saved).includes(path));
      return session.isEdit && isSame && done.length && isUnfinished(session);
    });
    if (!earlier) return undefined;
    await carry(earlier, earlier.save, true);
    return remember(earlier, true);
  }

  async function makeNew(edit: Edit, moved: Set<string>): Promise<Kept> {
    const { title, notes, log = null, lenient } = edit;
    const named = [log, ...notes.map(([, path]) => path)];
    function checkUnmoved(mentions: unknown): void {
      const path = [...collectRefs(mentions)].find((ref) => moved.has(ref));
      if (path) refuse(`${path} was renamed or deleted just now, so nothing was changed.`);
    }
    const saved = await office.queue(() =>
      readSheets(notes, async (kind, path) =>
        lenient ? (await readNote(office, kind, path)).sheet : readPlayable(office, kind, path),
      ),
    );
    checkUnmoved(named);
    const session = scenes.beginEdit({ title, log, saved, state: { notes: saved } });
    const play = () =>
      session.awaited.play((state, said) => {
        checkUnmoved(named);
        ruleOf(edit)(state, said);
        checkUnmoved(state);
      });
    try {
      await carry(session, play, true);
    } catch (error) {
      if (session.story().done.length) remember(session, false);
      else scenes.release(session);
      throw error;
    }
    return remember(session, false);
  }

  /** The edit that is next to undo or redo. With a scene, only if it comes before that scene's own next step. */
  function next(direction: Direction, scene?: Session): Kept | undefined {
    const usable = history.filter(({ session }) => !session.view().hold);
    const last = usable.findLastIndex(isInForce);
    const kept = usable[direction === 'undo' ? last : last + 1];
    return !scene || kept?.after.get(scene) === scene.story().done.length ? kept : undefined;
  }

  return {
    onChange: signal.listen,
    next: (direction: Direction, scene?: Session): MadeEdit | undefined => next(direction, scene),

    /** Changes notes at once, and resolves when they are saved. */
    make(edit: Edit): Promise<MadeEdit> {
      // An edit names people by the paths that they had when it was asked for.
      const moved = new Set<string>();
      const stop = scenes.onMove((paths) => paths.forEach((path) => moved.add(path)));
      return inOrder(async () => (await finishEarlier(edit)) ?? makeNew(edit, moved)).finally(stop);
    },

    /** Undoes or redoes the edit that `choose` gives when its turn comes. If that fails, it keeps its place. */
    turnBack: (direction: Direction, choose = (): MadeEdit | undefined => next(direction)): Promise<void> =>
      inOrder(async () => {
        const chosen = choose();
        const session = history.find((kept) => kept === chosen)?.session;
        if (!session) return;
        const isHalfUndone = direction === 'undo' && !session.story().done.length && isUnfinished(session);
        await carry(session, isHalfUndone ? session.save : session.awaited[direction], direction === 'redo');
      }),

    /** Leaves an edit as it is for good, so that undo can reach the ones before it. */
    forget: (edit: MadeEdit) => keepOnly(history.filter((kept) => kept !== edit)),
  };
}

export type Edits = ReturnType<typeof createEdits>;
