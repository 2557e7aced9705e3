// An ability or a terrain in sentences, as a player would read it.
import { plural } from '../../../../engine/log';
import { inWords } from '../../../../engine/note-schema';
import { signed } from '../../../../engine/total';
import { verbOf } from '../effects/verbs';
import type { Filter, Modifier, Moment, Procedure, Status, Step, Trigger, Use, Whom } from '../rows';
import type { Rulebook } from '../rulebook';

export const USE_WORDS: Record<Use['at'], string> = {
  beforeRoll: 'Before you roll',
  afterRoll: 'After you roll',
  targeted: 'When you are targeted',
  free: 'As a free action',
};

export const COST_WORDS: Record<NonNullable<Use['cost']>, string> = {
  slight: 'a Slight',
  bond: 'a Bond',
  token: 'a Leverage token',
};

export const MOMENT_WORDS: Record<Moment, string> = {
  gained: 'When you gain this',
  acted: 'When you act',
  landed: 'When you land a roll',
  missed: 'When you miss a roll',
  targeted: 'When you are targeted',
  resisted: 'When an Engage misses you',
  faltered: 'When you Falter',
  spentBond: 'When you spend a Bond',
  betrayed: 'When you are betrayed',
  roundEnded: 'When a round ends',
};

export const NUMBER_WORDS: Record<Modifier['adds'], string> = {
  dice: 'dice on your rolls',
  successes: 'successes on your rolls',
  dc: 'to the DC of your rolls',
  defense: 'to the DC of rolls against you',
  resistance: 'dice to resist rolls against you',
  attackerDice: 'dice on rolls against you',
  face: 'to your Face',
};

export const WHOM_WORDS: Record<Whom, string> = {
  self: 'you',
  target: 'they',
  either: 'you or they',
  ally: 'an ally',
  allies: 'your allies',
};

export const PROCEDURE_WORDS: Record<Procedure, string> = {
  falter: 'Falter',
  spiritual_test: 'pass a Spirit test or be Entranced',
  trauma_check: 'make a Trauma check',
  trauma: 'gain a trauma',
  fallout: 'face an Emotional Fallout',
  vow: 'swear a vow',
  shared_vow: 'share a vow',
  false_belief: 'believe a lie',
  lose_bond: 'lose a Bond or take a Slight',
  regain_bond: 'regain a spent Bond',
  strain_bond: 'strain a Bond',
  offer_strain: 'risk a strain on the Bonds of others',
};

const counted = (amount: number, words: string) =>
  `${signed(amount)} ${Math.abs(amount) === 1 ? words.replace(/^dice/, 'die').replace(/^successes/, 'success') : words}`;

function filterInWords({ when, unless }: Filter, book: Rulebook): string {
  const names = (tags: string[]) =>
    tags.map((tag) => book.approaches.get(tag)?.name ?? inWords(tag)).join(' or ');
  return (
    (when?.length ? ` with ${names(when)}` : '') + (unless?.length ? `, but not with ${names(unless)}` : '')
  );
}

function deedInWords(step: Step, book: Rulebook): string {
  const named = verbOf(step).describe(step, book);
  switch (step.do) {
    case 'slights':
      return `${step.amount < 0 ? 'shed' : 'take'} ${plural(Math.abs(step.amount), 'Slight')}`;
    case 'bond':
      return `${step.amount < 0 ? 'lose' : 'gain'} ${plural(Math.abs(step.amount), 'Bond')}`;
    case 'leverage':
      return `gain ${step.fake ? 'false ' : ''}Leverage`;
    case 'apply':
      return `${book.conditions.get([step.status].flat()[0] ?? '') ? 'become' : 'gain'} ${named}`;
    case 'clear':
      return `shake off ${book.statuses.get(step.status) ? named : `something ${named}`}`;
    case 'mark':
      return `gain the mark ${named}`;
    case 'mood':
      return `${step.amount < 0 ? 'lose' : 'win'} the audience by ${Math.abs(step.amount)}`;
    case 'run':
      return `must ${PROCEDURE_WORDS[step.procedure]}`;
    default:
      return named;
  }
}

function stepInWords(step: Step, book: Rulebook): string {
  const deed = deedInWords(step, book);
  if (step.do === 'narrate') return `“${deed}”`;
  return `${WHOM_WORDS[step.to ?? 'self']} ${step.to === 'ally' ? deed.replace(/^(?!must)\w+/, '$&s') : deed}`;
}

/** What one use does: `+2 dice, sixes explode`. */
export function useInWords(
  { at, dice, reroll, explode, successes, dc, does = [] }: Use,
  book: Rulebook,
): string {
  const theirs = at === 'targeted' ? ' for them' : '';
  return [
    dice && counted(dice, 'dice') + theirs,
    reroll && `reroll ${reroll > 1 ? `up to ${reroll} failed dice` : 'a failed die'}`,
    explode && 'sixes explode',
    successes && counted(successes, 'successes') + theirs,
    dc && `${signed(dc)} DC${theirs}`,
    ...does.map((step) => stepInWords(step, book)),
  ]
    .filter(Boolean)
    .join(', ');
}

function useLines(use: Use, book: Rulebook): string[] {
  const { at, margin, times = 1, per = 'round', cost } = use;
  const beaten = margin === undefined ? '' : margin ? ` and beat the DC by ${margin} or more` : ' and land';
  const often = ['Once', 'Twice'][times - 1] ?? `${times} times`;
  const lasting = at === 'free' && (use.dice || use.reroll || use.explode || use.successes || use.dc);
  return [
    `${USE_WORDS[at]}${lasting ? ', for your next roll' : ''}${filterInWords(use, book)}${beaten}: ${useInWords(use, book)}.`,
    `${often} a ${per}.${cost ? ` Costs ${COST_WORDS[cost]}.` : ''}`,
  ];
}

function triggerLine(trigger: Trigger, book: Rulebook): string {
  const { on, margin, does, offer } = trigger;
  const by = margin ? ` by ${margin} or more` : '';
  const steps = does.map((step) => stepInWords(step, book)).join(', ');
  return `${MOMENT_WORDS[on]}${by}${filterInWords(trigger, book)}: ${steps}${offer ? ', if the GM agrees' : ''}.`;
}

export const rowInWords = (
  { use, modifiers = [], triggers = [], limits = [] }: Status,
  book: Rulebook,
): string[] => [
  ...(use ? useLines(use, book) : []),
  ...modifiers.map(
    (rule) =>
      `${counted(rule.amount, NUMBER_WORDS[rule.adds])}${filterInWords(rule, book)}${rule.if ? `, if: ${rule.if}` : ''}.`,
  ),
  ...triggers.map((trigger) => triggerLine(trigger, book)),
  ...limits.map(({ text }) => `You ${text}.`),
];
