// A suggestion for a script: as a turn that `act` would take, and played with the script's answers.
import type { Dice } from '../../../../dice/random';
import type { Log } from '../../../../engine/log';
import { pathOrText } from '../../../../engine/ref';
import type { Scene } from '../state';
import type { Choices } from '../turn/script-fields';
import { runScript, settlePrompts, tickOffers } from '../turn/whole-turn';
import { answerFor, burnLast, prepareTurn } from './autoplay';
import { atOnce, playsItself } from './mind';
import type { Suggestion } from './suggest';

export function asWholeTurn({ actor, plan, opening }: Suggestion) {
  const choices: { strain?: string; pay?: string; abilities?: string[] } =
    plan?.action === 'shift' ? { strain: 'success' } : {};
  for (const command of opening) {
    if (command.type === 'useAbility') (choices.abilities ??= []).push(command.ability);
    if (command.type !== 'payOff' || command.payment === 'waive') continue;
    choices.pay = 'bond' in command.payment ? pathOrText(command.payment.bond) : command.payment.secret;
  }
  return {
    actor: pathOrText(actor),
    action: plan?.action ?? (opening.some(({ type }) => type === 'pass') ? ('pass' as const) : 'recover'),
    ...(plan?.approach && { approach: plan.approach }),
    ...(plan?.target && { target: pathOrText(plan.target) }),
    ...(Object.keys(choices).length > 0 && { choices }),
  };
}

/** What `choices` leaves open, the actor and the NPCs settle for themselves. Another player's choice is refused. */
export function playSuggested(
  scene: Scene,
  suggestion: Suggestion,
  choices: Choices,
  log: Log,
  dice: Dice,
): void {
  runScript(scene, choices, log, dice, (script) => {
    const table = { ...script, dice };
    script.ownAnswer = (prompt) =>
      prompt.kind !== 'control' && (prompt.who === suggestion.actor || playsItself(scene, prompt.who))
        ? answerFor(table, prompt)
        : undefined;
    atOnce(prepareTurn(table, suggestion, { settle: () => settlePrompts(script, dice), stops: () => false }));
    if (scene.phase.name !== 'choosing') {
      if (choices.intent) script.send({ type: 'setIntent', intent: choices.intent });
      tickOffers(script);
      script.send({ type: 'confirm' });
    }
    burnLast(table, suggestion);
  });
}
