// What lasts between scenes, each with what the GM can do about it. The sheet and the roster share it.
import { character, type Character, type Love } from '../../../rules/intrigue/character';
import type { LastingCommand } from '../../../rules/intrigue/lasting';
import type { Lookup, Rulebook, StatusRow } from '../../../rules/intrigue/rulebook';
import { DOWNTIME, FALLOUT_RESOLUTIONS } from '../../../rules/intrigue/tables/lasting';
import { nameOf, type Ref } from '../../../rules/ref';
import type { Host, MenuItem } from '../../host';
import { pickRow } from '../ask';

export interface Holder {
  who: Ref;
  sheet: Character;
  book: Rulebook;
  run: (title: string, command: LastingCommand) => unknown;
}

export interface Mark {
  name: string;
  text: string;
  icon: string;
  /** The other person in it. */
  other?: Ref;
  actions: MenuItem[];
}

type Couple = { who: Ref; with: Ref };
type Asking = () => Promise<LastingCommand | undefined | ''>;

/** Asks its questions, and runs the command unless the GM backs out. */
const action = ({ run }: Holder, title: string, command: LastingCommand | Asking): MenuItem => ({
  title,
  async run() {
    const answered = typeof command === 'function' ? await command() : command;
    if (answered) await run(title, answered);
  },
});

const pickTrauma = (host: Host, book: Rulebook, ref: Ref) =>
  pickRow(host, `A trauma for ${nameOf(ref)}`, book.traumas.rows);

const takesWords = (row: StatusRow) => !row.modifiers.length && !row.triggers.length;

const givesTrauma = (row: StatusRow | undefined) =>
  row?.triggers.some(({ does }) => does.some((step) => step.do === 'run' && step.procedure === 'trauma'));

async function askFallout(host: Host, { book, who }: Holder) {
  const effect = await pickRow(host, 'Which Fallout?', book.fallout.rows);
  if (!effect) return undefined;
  const row = book.fallout.need(effect);
  const trauma = givesTrauma(row) ? await pickTrauma(host, book, who) : undefined;
  if (givesTrauma(row) && !trauma) return undefined;
  return { effect, trauma, words: takesWords(row) ? await host.ask('In the players’ words') : undefined };
}

async function askEntanglement(host: Host, { book }: Holder, couple: Couple): ReturnType<Asking> {
  const entanglement = await pickRow(host, 'Which entanglement?', book.entanglements.rows);
  return entanglement && { type: 'entangle', ...couple, entanglement };
}

function loveActions(host: Host, holder: Holder, love: Love): MenuItem[] {
  const { who, book } = holder;
  const couple = { who, with: love.with };
  const partner = nameOf(love.with);

  const downtime = DOWNTIME.map(({ id, name, text, does }) => ({
    section: 'downtime',
    ...action(holder, `${name}: ${text}`, async () => {
      const spoken =
        !does.length || does.some((step) => step.do === 'run' && step.procedure === 'shared_vow');
      const words = spoken ? await host.ask(`${name}, in words`) : '';
      return words === undefined ? undefined : { type: 'downtime', ...couple, option: id, words };
    }),
  }));

  const betrayal: Asking = async () => {
    const takes = await host.pick(`${nameOf(who)} takes`, [
      { label: 'Emotional Fallout', value: 'fallout' },
      { label: 'A trauma', value: 'trauma' },
    ]);
    const fallout = takes === 'fallout' ? await askFallout(host, holder) : undefined;
    const trauma = takes === 'trauma' ? await pickTrauma(host, book, who) : fallout?.trauma;
    if (!fallout && !trauma) return undefined;
    const scars = givesTrauma(book.entanglements.get(love.type));
    const partnerTrauma = scars ? await pickTrauma(host, book, love.with) : undefined;
    return { type: 'breakUp', ...couple, how: 'betrayal', fallout: fallout?.effect, trauma, partnerTrauma };
  };

  const burn: Asking = async () => {
    const trauma = await pickTrauma(host, book, who);
    const partnerTrauma = trauma && (await pickTrauma(host, book, love.with));
    return partnerTrauma && { type: 'breakUp', ...couple, how: 'burn', trauma, partnerTrauma };
  };

  const severance: Asking = async () => {
    const words = await host.ask('How do they part?');
    return words === undefined ? undefined : { type: 'breakUp', ...couple, how: 'severance', words };
  };

  return [
    ...downtime,
    action(holder, 'Change the entanglement', () => askEntanglement(host, holder, couple)),
    action(holder, `Break up: ${partner} betrays`, betrayal),
    action(holder, 'Break up: both burn their Bonds', burn),
    action(holder, 'Break up: they part in peace', severance),
  ];
}

function vowActions(holder: Holder, vow: Character['sworn_vows'][string]): MenuItem[] {
  const sworn = { who: vow.by, with: vow.to, words: vow.words };
  const kept = vow.shared
    ? [
        action(holder, 'Kept: each gains a Bond', { type: 'keepVow', ...sworn, reward: 'bond' }),
        action(holder, 'Kept: each gains Leverage', { type: 'keepVow', ...sworn, reward: 'leverage' }),
      ]
    : [action(holder, 'Kept', { type: 'keepVow', ...sworn })];
  return [
    ...kept,
    action(holder, 'Broken', { type: 'breakVow', ...sworn }),
    action(holder, 'Broken, at the cost of a Slight', { type: 'breakVow', ...sworn, slight: true }),
  ];
}

export function marksOf(host: Host, holder: Holder): Mark[] {
  const { who, sheet, book } = holder;
  const row = (table: Lookup<StatusRow>, written: string) => {
    const { name = written, text = 'No rule has this name, so it has no effect.' } = table.get(written) ?? {};
    return { name, text };
  };
  const resolutions = Object.keys(FALLOUT_RESOLUTIONS) as (keyof typeof FALLOUT_RESOLUTIONS)[];

  return [
    ...sheet.abilities
      .filter((name) => book.abilities.get(name))
      .map((name) => ({ ...row(book.abilities, name), icon: 'sparkles', actions: [] })),
    ...sheet.social_traumas.map((trauma) => ({
      ...row(book.traumas, trauma),
      icon: 'bandage',
      actions: [action(holder, `Heal ${trauma}`, { type: 'healTrauma', who, trauma })],
    })),
    ...sheet.social_marks.map((mark) => ({
      ...row(book.marks, mark),
      icon: 'bookmark',
      actions: [action(holder, `Clear ${mark}`, { type: 'clearMark', who, mark })],
    })),
    ...Object.values(sheet.emotional_fallout)
      .filter(({ resolved }) => !resolved)
      .map(({ with: other, effect, words }) => ({
        ...row(book.fallout, effect),
        ...(words && { text: words }),
        icon: 'heart-crack',
        other,
        actions: resolutions.map((by) =>
          action(holder, `Resolve through ${FALLOUT_RESOLUTIONS[by]}`, {
            type: 'resolveFallout',
            who,
            with: other,
            effect,
            by,
          }),
        ),
      })),
    ...Object.values(sheet.romantic_entanglements)
      .filter(({ ended }) => !ended)
      .map((love) => ({
        ...row(book.entanglements, love.type),
        icon: 'heart',
        other: love.with,
        actions: loveActions(host, holder, love),
      })),
    ...Object.values(sheet.sworn_vows)
      .filter(({ kept, broken }) => !kept && !broken)
      .map((vow) => ({
        name: vow.shared ? 'Shared vow' : vow.by === who ? 'Vow made' : 'Vow held',
        text: vow.words,
        icon: 'scroll',
        other: vow.by === who ? vow.to : vow.by,
        actions: vowActions(holder, vow),
      })),
  ];
}

/** The ways to gain a lasting mark by the GM's word. */
export function additions(host: Host, holder: Holder): MenuItem[] {
  const { who, book } = holder;
  const pickOther = (placeholder: string) => host.pickNote({ placeholder, kind: character, near: who });
  return [
    action(holder, 'Add a Social Trauma', async () => {
      const trauma = await pickTrauma(host, book, who);
      return trauma && { type: 'addTrauma', who, trauma };
    }),
    action(holder, 'Add Emotional Fallout', async () => {
      const other = await pickOther('Fallout with whom?');
      const fallout = other && (await askFallout(host, holder));
      return other && fallout && { type: 'takeFallout', who, with: other, ...fallout };
    }),
    action(holder, 'Begin an entanglement', async () => {
      const other = await pickOther('In love with whom?');
      return other && askEntanglement(host, holder, { who, with: other });
    }),
  ];
}
