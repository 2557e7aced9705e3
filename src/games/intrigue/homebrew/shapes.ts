// What each table's rows may say. Anything that passes is safe to hand to the rules.
import { SECRETS } from '../rules/notes';
import { PROCEDURES } from '../rules/effects/procedures';
import type { Effect, Status, Step, Tables, Trait } from '../rules/rows';
import { anyOf, fieldIn, fields, flag, listOf, nameOf, oneOf, whole, words, type Check } from './checks';

export type Table = keyof Tables;

/** The tables whose rows someone holds during a scene. They share one set of ids. */
export const HELD: Table[] = ['conditions', 'setups', 'breakdowns'];

const TRAITS: Trait[] = [
  'hesitates',
  'wavering',
  'cannotAct',
  'cannotBeTargeted',
  'defendBoost',
  'ignoresDefend',
  'freeAction',
  'freeShift',
  'reducesSlight',
  'shieldsSlight',
  'redirectsSlight',
  'noNewBonds',
  'noDeeperBonds',
  'noBondSpends',
  'paidWithBond',
  'emotionsLinger',
  'mutual',
  'oneSided',
  'lendsSpirit',
  'sharesBreakdowns',
];

const MOMENTS = 'gained acted landed missed targeted resisted faltered spentBond betrayed roundEnded';

/** Built on each use, so that loading the plugin costs nothing. */
export function shapeOf(table: Table): Check {
  const choice = (options: string) => oneOf(options.split(' '));
  const names = (item: Check) => listOf(item, /,| or /i);
  const [label, text, amount] = [words(60), words(500), whole(-10, 10)];
  const stat = anyOf(nameOf('stat', ' For a skill of your own, list it under homebrew_skills.'));
  const filter = {
    when: names(nameOf('roll')),
    unless: names(nameOf('roll')),
    against: choice('others anyone'),
  };

  const stepFields: Record<Step['do'], Parameters<typeof fields>> = {
    slights: [{ amount }],
    bond: [{ amount }],
    leverage: [{}, { fake: flag }],
    apply: [{ status: anyOf(nameOf('status')) }, { aboutOther: flag }],
    clear: [{ status: nameOf('kind') }],
    mark: [{ status: nameOf('mark') }],
    mood: [{ amount }],
    narrate: [{ text }],
    // Regaining a Bond refuses when none was spent, which would leave a turn with no way to end.
    run: [{ procedure: oneOf(Object.keys(PROCEDURES).filter((name) => name !== 'regain_bond')) }],
  };
  const verb = oneOf(Object.keys(stepFields));
  const steps = (whom: string) =>
    listOf((raw, path, reading) => {
      const does = verb(fieldIn(raw, 'do'), [...path, 'do'], reading) as Step['do'] | undefined;
      if (!does) return undefined;
      const [required, optional] = stepFields[does];
      return fields({ do: verb, ...required }, { to: choice(whom), ...optional })(raw, path, reading);
    });

  if (table === 'pairings') return fields({ id: nameOf('engage'), attribute: stat, skill: stat });
  if (table === 'approaches') {
    const action = choice('engage defend observe recover');
    return fields({ name: label, action, pool: listOf(stat, /[+,]/) }, { id: label, text, gentle: flag });
  }
  if (table === 'effects') {
    return fields(
      { approach: nameOf('approach'), cost: whole(0, 10), text },
      {
        id: words(120),
        does: steps('self target either ally allies'),
        repeatable: flag,
        oncePerScene: flag,
        onMiss: flag,
        successes: whole(0, 10),
        requires: choice('wavering lesser bonded unbonded'),
        reveals: oneOf([...SECRETS]),
      },
    );
  }

  const held = HELD.includes(table);
  const lasts = oneOf(['round', 'next round', 'through next round', 'next action', 'scene']);
  const adds = choice('dice successes dc defense resistance attackerDice face');
  // Nobody gains a terrain or an ability in play, and nobody is there to choose whom a trigger picks.
  const gainable = held || table === 'fallout' || table === 'entanglements';
  const trigger = {
    on: oneOf(MOMENTS.split(' ').slice(gainable ? 0 : 1)),
    does: steps('self target allies'),
  };
  return fields(
    { name: label },
    {
      id: label,
      text,
      ...(held && { stacks: flag, personal: flag }),
      ...((held || table === 'marks') && { once: flag }),
      ...((held || table === 'fallout') && { lasts }),
      tags: names(nameOf('tag')),
      modifiers: listOf(fields({ adds, amount }, { ...filter, if: label })),
      limits: listOf(fields({ text }, { ...filter, warns: flag, nextRoundOnly: flag })),
      triggers: listOf(fields(trigger, { ...filter, offer: text, ticked: flag })),
      traits: names(oneOf(TRAITS)),
      blocks: names(nameOf('block')),
      spurns: names(nameOf('approach')),
    },
  );
}

/** What is wrong with a row whose fields are each in order. */
export function clashesIn(table: Table, row: Partial<Effect & Status>): string[] {
  const { cost, repeatable, does = [], traits = [], modifiers = [], once } = row;
  const held = HELD.includes(table);
  const choices = does.filter(
    (step) => step.do === 'clear' || (step.do === 'apply' && Array.isArray(step.status)),
  );
  const filtersFace = modifiers.some((rule) => rule.adds === 'face' && (rule.when ?? rule.unless ?? rule.if));
  return [
    repeatable && !cost && 'cost is 0, so it could be repeated without end. Write at least 1.',
    choices.length > 1 && 'does asks for more than one condition. Keep to one choice or one clear step.',
    filtersFace && 'modifiers change Face only at times, but Face is no roll. Remove when, unless and if.',
    traits.includes('freeAction') &&
      !(held && once) &&
      'traits has freeAction, which would never end. Put it on a setup with once: true.',
    traits.includes('hesitates') &&
      !held &&
      'traits has hesitates, which could never be paid off. Put it on a condition.',
  ].filter((clash) => typeof clash === 'string');
}
