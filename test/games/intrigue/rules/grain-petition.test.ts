import { expect, test } from 'vitest';
import { falseTokens, stage } from '../../../../src/games/intrigue/rules/views/roster';
import { unwritten } from '../../../../src/engine/ref';
import { bonds, sheet, sit, tokens } from './table';

const Sable = unwritten('Lady Sable');

const court = () =>
  sit(
    {
      Isolde: sheet(
        {
          presence: 4,
          cunning: 2,
          spirit: 2,
          focus: 3,
          wits: 3,
          persuasion: 3,
          etiquette: 2,
          empathy: 2,
          rhetoric: 2,
          insight: 1,
          command: 1,
        },
        { player: true, bonds: bonds({ Corvin: 1, Maren: 2 }) },
      ),
      Tam: sheet(
        { presence: 2, cunning: 4, spirit: 2, focus: 2, wits: 3, deception: 3, inquire: 3, insight: 2 },
        { player: true, leverage: tokens('Corvin', 'forged ledgers') },
      ),
      Maren: sheet(
        { presence: 3, cunning: 3, spirit: 4, focus: 2, wits: 2, theology: 3, attune: 3, empathy: 2 },
        { player: true },
      ),
      Corvin: sheet({
        presence: 4,
        cunning: 3,
        spirit: 2,
        focus: 2,
        wits: 3,
        command: 3,
        rhetoric: 3,
        deception: 2,
        insight: 2,
        theology: 1,
      }),
    },
    {
      sides: [
        ['Isolde', 'Tam', 'Maren'],
        ['Corvin', Sable],
      ],
      sheets: { [Sable]: sheet({ pool: 6, dc: 2, face: 4 }) },
      stakes: 'The Queen opens the granaries, or not.',
      terrain: 'Royal Court',
      mood: -1,
    },
  );

test('The Grain Petition', () => {
  const t = court();
  /** Declares, checks the pool and the DC, and types the faces. */
  const roll = (actor, approach, target, dc, faces) => {
    t.declare(actor, approach, target);
    const { odds } = t.turn();
    expect([odds.pool.value, odds.dc?.value ?? null]).toEqual([faces.split(' ').length, dc]);
    t.send({ type: 'roll', faces: faces.split(' ').map(Number) });
  };
  const finish = (...effects) => {
    for (const effect of effects) t.buy(...[effect].flat());
    t.confirm();
  };
  const audience = (accept) => t.send({ type: 'settleOffer', offer: 'mood', accept });
  const track = (ref) => `${t.slights(ref)}/${t.seat(ref).face.value}`;
  const standing = () => [t.scene.momentum, stage(t.scene).mood.words];

  expect(t.scene.seats.map(({ ref }) => ref)).toEqual(['Isolde', 'Corvin', 'Tam', Sable, 'Maren']);
  roll('Isolde', 'persuade', undefined, 3, '6 5 5 4 3 2 2 1');
  finish('persuade.dc', ['persuade.inspire', { ally: 'Maren' }]);
  roll('Corvin', 'command', 'Tam', 1, '6 5 4 4 2 1 1');
  finish(['command.condition', { condition: 'flustered' }]);
  expect(() => t.declare('Tam', 'inquire', 'Corvin')).toThrow('Flustered');
  t.send({ type: 'pass', actor: 'Tam' });
  roll(Sable, 'deceive', 'Isolde', 2, '5 4 3 3 2 1');
  t.tick('ashamed');
  finish();
  audience(true);
  t.silence('Maren');
  t.endRound();
  expect([track('Corvin'), track('Tam'), track(Sable), ...standing()]).toEqual([
    '1/4',
    '1/4',
    '0/4',
    1,
    'Neutral',
  ]);

  roll('Corvin', 'discredit', 'Isolde', null, '6 6 5 3 2 2 1');
  finish('discredit.dc', 'discredit.dc', 'discredit.success');
  roll('Isolde', 'persuade', 'Corvin', 4, '6 6 5 5 4 3 1 1');
  expect(t.turn().roll.landed).toBe(false);
  t.send({ type: 'spendBond', holder: 'Isolde', with: 'Corvin', use: 'reroll', die: 4, face: 5 });
  finish('persuade.ashamed', 'persuade.dc');
  audience(true);
  roll('Tam', 'inquire', 'Corvin', null, '6 5 5 4 2 2 1');
  t.tick('leverage', 'debt to House Sable');
  finish(['inquire.alliance', { words: 'Corvin owes Sable’s house.' }]);
  roll(Sable, 'charm', 'Maren', 3, '6 4 3 2 1');
  expect(t.turn().warnings).toEqual(['Lady Sable changes target and approach without Shift Focus.']);
  t.send({ type: 'tick', offer: 'strain', on: false });
  t.tick('ashamed');
  finish();
  audience(false);
  expect(t.odds('Maren', 'invoke', 'Corvin').chance).toBeCloseTo(0.35, 2);
  expect(t.odds('Maren', 'invoke', Sable).chance).toBeCloseTo(0.86, 2);
  roll('Maren', 'invoke', 'Corvin', 4, '6 5 5 4 4 3 2 1 1');
  t.tick('ashamed');
  finish();
  audience(true);
  t.endRound();
  expect([track('Corvin'), track(Sable), ...standing()]).toEqual(['2/4', '1/4', 5, 'Neutral']);

  t.send({ type: 'reorder', order: ['Corvin', 'Tam', 'Isolde', 'Maren', Sable] });
  roll('Corvin', 'command', 'Tam', 1, '6 6 5 3 2 1');
  finish('command.slight');
  t.send({ type: 'spendLeverage', holder: 'Tam', over: 'Corvin', secret: 'forged ledgers', use: 'face' });
  roll('Tam', 'deceive', 'Corvin', 3, '6 5 5 4 3 2 1');
  finish(['deceive.leverage', { words: 'a witness' }]);
  expect([track('Tam'), track('Corvin'), t.prompt()]).toEqual(['3/4', '3/3', null]);
  roll('Isolde', 'persuade', 'Corvin', 2, '6 5 4 4 3 2 1 1');
  finish('persuade.delay');
  expect(t.prompt().choices.map(({ id }) => id)).toEqual(['withdraw', 'submit', 'break_down', 'lash_out']);
  t.tick('bond');
  t.tick('mood');
  t.answer('lash_out');
  expect([track('Isolde'), track('Corvin')]).toEqual(['1/5', '5/3']);
  roll('Maren', 'invoke', undefined, 2, '6 5 4 2 2 1');
  expect(t.turn()).toMatchObject({ target: Sable, warnings: [] });
  finish(['invoke.vow', { words: 'to testify' }]);
  roll(Sable, 'recover', undefined, null, '5 3 1');
  finish('recover.slight');
  t.endRound();
  t.tick('mood');
  t.answer('third_party', 'The Queen sends for the ledgers.');
  expect([track(Sable), ...standing()]).toEqual(['1/4', 9, 'Sympathetic 2']);

  roll('Corvin', 'recover', undefined, 2, '6 4 3 1');
  finish();
  t.tick('trauma_check');
  t.tick(t.prompt().offers.find(({ text }) => text.startsWith('Isolde')).id, 'broke down at court');
  t.answer('haunted');
  t.send({ type: 'roll', faces: [5] });
  t.answer('shamebound');
  t.send(
    { type: 'declare', actor: 'Isolde', action: 'shift', target: Sable, strain: 'slight' },
    { type: 'confirm' },
  );
  roll('Tam', 'recover', undefined, null, '6 5 2 1');
  finish('recover.slight', 'recover.slight');
  expect(() =>
    t.send({
      type: 'spendLeverage',
      holder: 'Tam',
      over: Sable,
      secret: 'debt to House Sable',
      use: 'slight',
    }),
  ).toThrow('holds no token');
  t.silence(Sable);
  roll('Maren', 'invoke', Sable, 2, '6 6 5 5 3 2 1');
  finish(['invoke.bind', { words: 'bound oath' }]);
  expect(falseTokens(t.scene)).toEqual([
    { type: 'dropLeverage', who: 'Tam', over: 'Corvin', secret: 'a witness' },
  ]);
  t.end();

  const secrets = (ref) => t.tokens(ref).map(({ secret }) => secret);
  expect(t.scene.momentum).toBe(13);
  expect(['Isolde', 'Tam', 'Maren', 'Corvin', Sable].map(t.slights)).toEqual([2, 1, 0, 5, 2]);
  expect([t.bond('Isolde', 'Corvin'), t.bond('Corvin', 'Isolde')]).toEqual([0, 1]);
  expect(['Isolde', 'Tam', 'Maren'].map(secrets)).toEqual([
    ['broke down at court'],
    ['debt to House Sable', 'a witness'],
    ['bound oath'],
  ]);
  expect(Object.values(t.sheet('Maren').sworn_vows).map(({ words }) => words)).toEqual([
    'to testify',
    'bound oath',
  ]);
  expect([t.seat('Corvin').face.value, t.statuses('Corvin')]).toEqual([4, ['Shamebound']]);
});
