// A scene driven by a script instead of the pane. It is an ordinary running scene, so the pane can show it too.
import { fairDice } from '../../../dice/random';
import { character, type Character } from '../rules/notes';
import { system } from '../rules/system';
import { CHOICE_FIELDS, TURN_FIELDS, type WholeTurn } from '../rules/turn/script-fields';
import { playTurn } from '../rules/turn/whole-turn';
import { nameOf } from '../../../engine/ref';
import { refuse } from '../../../engine/system';
import type { Core } from '../../../play/core';
import { createQueue } from '../../../play/queue';
import { readNote } from '../../../play/save/read-notes';
import { countDue } from '../../../play/save/waiting';
import { sceneAliases } from './aliases';
import { castOf } from './cast';
import { rulesNear } from '../homebrew/campaign-rules';

const SYNONYMS: Record<string, string> = {
  falter: 'reaction',
  falterReaction: 'reaction',
  offer: 'accept',
  offers: 'accept',
  secret: 'words',
  style: 'approach',
};

/** A misnamed field is refused, or `faces` would be rolled for and an offer dismissed without a word. */
function named<Given extends object>(what: string, given: Given | undefined, fields: object): Given {
  const known = Object.keys(fields);
  const entries = Object.entries(given ?? {}).map(([key, value]: [string, unknown]) => [
    known.find((field) => field === key || field === SYNONYMS[key]) ??
      refuse(`${what} has no "${key}". Its fields are ${known.join(', ')}.`),
    value,
  ]);
  return Object.fromEntries(entries) as Given;
}

export async function startScripted(core: Core, sides: string[][], log: string) {
  const paths = sides.flat();
  const sheets = new Map<string, Character>();
  for (const path of paths) sheets.set(path, (await readNote(core, character, path)).sheet);
  const running = await core.scenes.start(system, {
    title: nameOf(log),
    log,
    notes: castOf(core, paths, (path) => sheets.get(path)),
    setup: {
      sides,
      rules: rulesNear(core, core.resolver.homeOf(log, paths)),
      aliases: sceneAliases(core, log, paths),
    },
  });

  /** A call that made its move, but whose save broke off. */
  let unsaved: string | undefined;
  const inOrder = createQueue();

  /** Calling it again after a failed write finishes that save, and doesn't make the move twice. */
  const once = (call: string, move: () => Promise<void>) =>
    inOrder(async () => {
      const steps = () => running.history().done.length;
      const before = steps();
      const retry = unsaved === `${call} ${before}`;
      try {
        await (retry ? running.save() : move());
        unsaved = undefined;
      } catch (error) {
        if (steps() !== before) unsaved = `${call} ${steps()}`;
        throw error;
      }
    });

  /** A script may leave out `.md`, or still hold the path that a note had before a rename. */
  function seated(name: string): string {
    const { seats } = running.history().state;
    const isSeated = (who: string) => seats.some(({ ref }) => ref === who);
    const path = `${String(name).normalize().replace(/\.md$/, '')}.md`;
    return [path, core.resolver.renamedTo(path) ?? ''].find(isSeated) ?? name;
  }

  const { play, undo, end } = running.awaited;
  return {
    async act(turn: WholeTurn) {
      const { choices, actor, target, ...rest } = named('A turn', turn, TURN_FIELDS);
      const whole = {
        ...rest,
        actor: seated(actor ?? refuse('A turn needs an actor.')),
        target: target ? seated(target) : undefined,
        choices: named('choices', choices, CHOICE_FIELDS),
      };
      await once(JSON.stringify(turn), () => play((scene, said) => playTurn(scene, whole, said, fairDice)));
    },
    endRound: () =>
      once('endRound', () => play((scene, said) => system.apply(scene, { type: 'endRound' }, said))),
    async undo() {
      if (!running.view().hold) core.scenes.reopen(running);
      await once('undo', undo);
    },
    async end() {
      await once('end', end);
      // Changes to a note that the GM has left out keep it open.
      if (!countDue(running.view().waiting)) await core.scenes.discard(running);
    },
  };
}
