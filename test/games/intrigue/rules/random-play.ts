// Seeded random play. Every command comes from what the views offer, so each one must be legal.
import { rollFaces } from '../../../../src/dice/random';
import { SECRETS, SKILLS } from '../../../../src/games/intrigue/rules/notes';
import { rulebook, snapshotRules } from '../../../../src/games/intrigue/rules/rulebook';
import { actionsOf, targetsOf } from '../../../../src/games/intrigue/rules/views/choosing';
import { roster, stage } from '../../../../src/games/intrigue/rules/views/roster';
import { abilityUses, nextAsking } from '../../../../src/games/intrigue/rules/views/abilities';
import { bondSpends, leverageSpends } from '../../../../src/games/intrigue/rules/views/spends';
import { promptView, turnView } from '../../../../src/games/intrigue/rules/views/turn';
import { bonds, sheet, tokens } from './table';

/** Words that players must never see start with this. */
export const SECRET = 'SECRET';

export const PEOPLE = ['Ann.md', 'Bea.md', 'Eli.md', 'Cy.md', 'Dov.md', 'Spy.md'];

const pick = (dice, items) => items[dice(items.length) - 1];
const oneIn = (dice, n) => dice(n) === 1;

/** Three players, two NPCs and a hidden neutral, with a little of everything on their sheets. */
export function randomOpening(dice) {
  const book = rulebook();
  const others = (ref) => PEOPLE.filter((other) => other !== ref);
  const someOf = (table) => table.rows.filter(() => oneIn(dice, 5)).map(({ name }) => name);
  const person = (ref, index) => {
    const stats = Object.fromEntries([
      ...['wits', 'focus', 'presence', 'spirit', 'cunning'].map((name) => [name, dice(4)]),
      ...SKILLS.map((name) => [name, dice(5) - 1]),
    ]);
    return sheet(index === 4 ? { pool: 6, dc: 2, face: 4 } : stats, {
      player: index < 3,
      slights: dice(4) - 1,
      bonds: bonds(Object.fromEntries(others(ref).map((other) => [other, dice(6) - 1]))),
      leverage: Object.assign(
        {},
        ...others(ref).map((other) => tokens(other, `${SECRET} debt`, `${SECRET} letter`)),
      ),
      social_traumas: someOf(book.traumas),
      social_marks: someOf(book.marks),
      ...Object.fromEntries(SECRETS.map((secret) => [secret, [`${SECRET} ${secret}`]])),
    });
  };
  const settings = {
    automaticSlights: !oneIn(dice, 4),
    spendSurplusOnly: oneIn(dice, 5),
    clearSlightsAtEnd: oneIn(dice, 4),
  };
  return {
    notes: { character: Object.fromEntries(PEOPLE.map((ref, index) => [ref, person(ref, index)])) },
    setup: {
      sides: [PEOPLE.slice(0, 3), PEOPLE.slice(3, 5), PEOPLE.slice(5)],
      hidden: ['Spy.md'],
      stakes: `${SECRET} stakes`,
      terrain: pick(dice, [null, ...book.terrains.rows.map(({ id }) => id)]),
      mood: pick(dice, [null, -1, 2]),
      rules: snapshotRules(settings),
    },
  };
}

function tickOne(dice, offers) {
  const { id } = pick(dice, offers);
  return {
    type: 'tick',
    offer: id,
    on: !oneIn(dice, 4),
    words: id.startsWith('leverage') ? `${SECRET} seen` : '',
  };
}

function forPrompt(dice, prompt) {
  if (oneIn(dice, 20)) return { type: 'dismiss' };
  if (prompt.type === 'stat')
    return { type: 'setStat', who: prompt.missing.ref, stat: prompt.missing.stat, value: 3 };
  if (prompt.type === 'roll') return { type: 'roll', faces: rollFaces(dice, prompt.odds.pool.value) };
  if (prompt.aggressor && oneIn(dice, 5))
    return { type: 'setAggressor', by: pick(dice, [null, ...prompt.aggressor.options]) };
  if (prompt.offers.length && oneIn(dice, 2)) return tickOne(dice, prompt.offers);
  return { type: 'answer', option: pick(dice, prompt.choices).id };
}

function forTurn(dice, turn) {
  if (oneIn(dice, 30)) return { type: 'cancel' };
  if (turn.missing) return { type: 'setStat', who: turn.missing.ref, stat: turn.missing.stat, value: 3 };
  if (turn.next === 'roll') {
    if (turn.toggles.length && oneIn(dice, 2))
      return { type: 'toggle', circumstance: pick(dice, turn.toggles).circumstance, on: true };
    if (oneIn(dice, 15)) return { type: 'override', dc: dice(4), pool: dice(9) };
    return oneIn(dice, 4)
      ? { type: 'roll', successes: dice(7) - 1 }
      : { type: 'roll', faces: rollFaces(dice, turn.odds.pool.value) };
  }
  const { menu = [], offers = [], purchases = [] } = turn.roll ?? {};
  const open = menu.filter(({ bar, waivable }) => !bar || waivable);
  if (open.length && !oneIn(dice, 5)) {
    const { id, waivable, questions } = pick(dice, open);
    const choice = questions.find(({ ask }) => ask === 'condition' || ask === 'ally');
    const words = id.endsWith('leverage') ? `${SECRET} bought` : '';
    return {
      type: 'buy',
      effect: id,
      anyway: waivable,
      answers: { words, ...(choice && { [choice.ask]: pick(dice, choice.options).value }) },
    };
  }
  if (purchases.length && oneIn(dice, 10)) return { type: 'takeBack', index: dice(purchases.length) - 1 };
  return offers.length && oneIn(dice, 3) ? tickOne(dice, offers) : { type: 'confirm' };
}

function leverageSpend(scene, dice) {
  const token = pick(dice, [undefined, ...leverageSpends(scene, pick(dice, scene.seats).ref)]);
  const use = token && pick(dice, token.uses);
  if (!use || use.bar) return undefined;
  const effect = pick(
    dice,
    token.effects.filter(({ bar }) => !bar),
  )?.id;
  if (use.use === 'effect' && !effect) return undefined;
  return {
    type: 'spendLeverage',
    holder: token.holder,
    over: token.over,
    secret: token.secret,
    use: use.use,
    effect,
  };
}

function byTheGm(scene, dice) {
  const book = rulebook(scene.rules);
  const seated = scene.seats.map(({ ref }) => ref);
  const who = pick(dice, seated);
  const other = pick(
    dice,
    seated.filter((ref) => ref !== who),
  );
  const { romantic_entanglements: loves, emotional_fallout: fallout } = scene.notes.character[who];
  const lover = Object.values(loves).find(({ ended }) => !ended)?.with;
  const open = Object.values(fallout).find(({ resolved }) => !resolved);
  const away = PEOPLE.find((ref) => !seated.includes(ref));
  const entangle = {
    type: 'entangle',
    who,
    with: other,
    entanglement: pick(dice, book.entanglements.rows).id,
    anyway: true,
  };
  return pick(dice, [
    entangle,
    entangle,
    { type: 'addStatus', who, status: pick(dice, book.conditions.rows).id, source: other },
    { type: 'setSlights', who, slights: dice(8) - 1 },
    { type: 'setFace', who, face: pick(dice, [null, 2, 7]) },
    { type: 'setBond', who, with: other, rating: dice(6) - 1 },
    { type: 'addLeverage', who, over: other, secret: `${SECRET} found ${dice(1e6)}`, fake: oneIn(dice, 2) },
    { type: 'setTerrain', terrain: pick(dice, book.terrains.rows).id },
    { type: 'reorder', order: [who, other] },
    { type: 'startFallout', between: [who, other] },
    { type: 'setLesser', who, lesser: true },
    away ? { type: 'join', who: away, side: dice(3) - 1, hidden: away === 'Spy.md' } : { type: 'leave', who },
    open && { type: 'resolveFallout', who, with: open.with, effect: open.effect, by: 'apology' },
    lover && {
      type: 'downtime',
      who,
      with: lover,
      option: pick(dice, ['soothing_touch', 'shared_dreams', 'bound_by_breath']),
    },
    lover && { type: 'breakUp', who, with: lover, how: pick(dice, ['betrayal', 'burn', 'severance']) },
  ]);
}

function nextTurn(scene, dice) {
  const { offers } = stage(scene);
  if (offers.length && oneIn(dice, 2))
    return { type: 'settleOffer', offer: pick(dice, offers).id, accept: !oneIn(dice, 3) };
  const ready = roster(scene).filter(({ canAct }) => canAct);
  if (!ready.length || oneIn(dice, 20)) return { type: 'endRound' };

  const { ref: actor, player } = pick(dice, ready);
  const aimedAt = pick(dice, [undefined, ...targetsOf(scene, actor, 'observe')])?.ref;
  const { hesitation, options } = actionsOf(scene, actor, aimedAt);
  if (hesitation && oneIn(dice, 2)) return pick(dice, hesitation.payments).command;
  const open = options.filter(({ bar }) => !bar);
  if (!open.length) return { type: 'pass', actor };
  const { action, approach, target } = pick(dice, open);
  const intent = player ? 'To win' : `${SECRET} intent`;
  return {
    type: 'declare',
    actor,
    action,
    approach,
    target,
    intent,
    strain: pick(dice, ['slight', 'success']),
  };
}

/** One legal command for a scene that began with `randomOpening`. */
export function randomCommand(scene, dice) {
  const prompt = promptView(scene);
  // A token may be burned at any moment: before a turn, between its declaration and its roll, after it, and under a card.
  const burned = oneIn(dice, 8) && leverageSpend(scene, dice);
  if (burned) return burned;
  if (prompt) return forPrompt(dice, prompt);
  const usable = abilityUses(scene, stage(scene).up).filter(({ bar }) => !bar);
  if (usable.length && oneIn(dice, 2)) {
    let { command } = pick(dice, usable);
    for (let asking; (asking = nextAsking(scene, command));) command = pick(dice, asking.options).value;
    return command;
  }
  const spends = oneIn(dice, 6) ? bondSpends(scene) : [];
  if (spends.length) return { ...pick(dice, spends).command, face: dice(6) };
  const aside = oneIn(dice, 12) && byTheGm(scene, dice);
  if (aside) return aside;
  const turn = turnView(scene);
  return turn ? forTurn(dice, turn) : nextTurn(scene, dice);
}
