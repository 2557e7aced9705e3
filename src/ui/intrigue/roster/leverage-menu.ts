import type { IntrigueSession } from '../../../play/intrigue/cast';
import type { Order } from '../../../rules/intrigue/purchases';
import type { Answers } from '../../../rules/intrigue/scene';
import { leverageSpends, type TokenView } from '../../../rules/intrigue/views/turn';
import { nameOf, type Ref } from '../../../rules/ref';
import type { Host, MenuItem } from '../../host';

async function orderEffect(host: Host, { effects }: TokenView): Promise<Order | undefined> {
  const open = effects.filter(({ bar, waivable }) => !bar || waivable);
  const effect = await host.pick(
    'Which effect?',
    open.map((value) => ({ label: value.text, note: value.bar ?? undefined, value })),
  );
  if (!effect) return undefined;
  const answers: Answers = {};
  for (const { ask, label, options } of effect.questions.filter((question) => question.options.length > 1)) {
    answers[ask] = await host.pick(label, options);
    if (!answers[ask]) return undefined;
  }
  answers.words = effect.words === null ? '' : await host.ask('In words', effect.secret?.text);
  return answers.words === undefined ? undefined : { effect: effect.id, answers, anyway: effect.waivable };
}

/** Each token's four spends. One that is barred says why when it is chosen. */
export const leverageItems = (host: Host, session: IntrigueSession, holder: Ref): MenuItem[] =>
  leverageSpends(session.story().state, holder).flatMap((token, i) => {
    const { over, secret, fake } = token;
    const section = `token-${i}`;
    const heading = { title: `“${secret}” over ${nameOf(over)}${fake ? ' (false)' : ''}`, section };
    const spends = token.uses.map(({ use, text }) => ({
      title: text,
      icon: 'flame',
      section,
      async run() {
        const order = use === 'effect' ? await orderEffect(host, token) : {};
        if (order) session.send({ type: 'spendLeverage', holder, over, secret, use, ...order });
      },
    }));
    const unravel = () => session.send({ type: 'dropLeverage', who: holder, over, secret });
    return [
      heading,
      ...spends,
      ...(fake ? [{ title: 'It unravels', icon: 'x', section, run: unravel }] : []),
    ];
  });
