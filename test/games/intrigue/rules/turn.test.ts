import { expect, test } from 'vitest';
import { RuleError } from '../../../../src/engine/system';
import { bonds, table } from './table';

const command = { actor: 'Ann', action: 'engage', approach: 'command', faces: [6, 5, 5] };

test('plays a whole turn on the likely target', () => {
  const t = table();
  t.act({ ...command, buy: ['command.slight'] });
  expect([t.slights('Cy'), t.seat('Ann').acted, t.turn()]).toEqual([1, 'engage', null]);
});

test('takes the rulebook’s names in any case, and rolls when it has no faces', () => {
  const t = table();
  t.act({ actor: 'ann', action: 'HOLD SILENCE' });
  t.act({ actor: 'Bea', action: 'Defend', approach: 'spiritual guard' });
  t.act({ actor: 'Cy', action: 'Shift Focus', target: 'bea', choices: { strain: 'Slight' } });
  t.act({ ...command, actor: 'Dov', buy: ['command.condition'], choices: { condition: 'ASHAMED' } });
  expect(t.text()).toMatch(/Bea defends with Spiritual Guard[^]*3 dice.*\n {2}Rolls \d \d \d:/);
  expect([t.slights('Cy'), t.statuses('Ann')]).toEqual([1, ['Held Silence', 'Ashamed']]);
});

test('dismisses offers, but for those that are accepted, whatever the settings tick', () => {
  const slightsAfter = (settings, choices) => {
    const t = table({ settings });
    t.act({ ...command, choices });
    return t.slights('Cy');
  };
  expect([slightsAfter({}), slightsAfter({}, { accept: ['Slight'] })]).toEqual([0, 1]);
  expect([
    slightsAfter({ automaticSlights: true }),
    slightsAfter({ automaticSlights: true }, { accept: ['slight'] }),
  ]).toEqual([0, 1]);
});

test('answers a Falter, and then a Breakdown with its Trauma check', () => {
  const t = table({ Cy: { slights: 6 } });
  t.act({ ...command, buy: ['command.slight'], choices: { reaction: 'Lash Out', accept: ['bond'] } });
  const choices = { breakdown: 'Haunted', accept: ['trauma'], rolls: [[6]], trauma: 'Jaded' };
  t.act({ actor: 'Cy', action: 'recover', faces: [1, 1, 1, 1, 1, 1], choices });
  expect([t.slights('Ann'), t.bond('Cy', 'Ann'), t.statuses('Cy')]).toEqual([
    1,
    1,
    ['Reeling', 'Haunted', 'Jaded'],
  ]);
});

test('spends a Recover on Slights unless told otherwise', () => {
  const t = table({ Ann: { slights: 3 } });
  t.act({ actor: 'Ann', action: 'Recover Composure', faces: [6, 6, 1, 1, 1, 1] });
  expect(t.slights('Ann')).toBe(1);
});

test('pays off a hesitation with the Bond that is named', () => {
  const t = table({ Ann: { bonds: bonds({ Bea: 1 }) } });
  t.give('Ann', 'flustered');
  expect(() => t.act(command)).toThrow('choices.pay');
  t.act({ ...command, choices: { pay: 'Bea' } });
  expect([t.bond('Ann', 'Bea'), t.seat('Ann').acted]).toEqual([0, 'engage']);
});

test.each([
  [{ actor: 'Zed' }, '"Zed" can\'t be the actor. Choose from: Ann, Cy, Bea, Dov.'],
  [{ actor: 'Dov' }, 'Dov has already acted'],
  [{ action: 'dance' }, 'Choose from: engage, defend, observe, recover, shift, silence'],
  [{ approach: 'compose' }, 'Choose from: charm, deceive, persuade, command, invoke.'],
  [{ approach: undefined }, 'Engage needs an approach'],
  [{ target: 'Ann' }, 'their own target'],
  [{ faces: [6, 6] }, 'takes 3 dice, not 2'],
  [{ faces: [6, 6, 7] }, 'not 7'],
  [{ faces: '665' }, 'as a list'],
  [{ buy: ['charm.bond'] }, 'Choose from: command.hesitate,'],
  [{ buy: ['command.slight', 'command.hesitate'] }, 'Costs 1 success, with 0 left'],
  [{ buy: ['command.condition'] }, 'choices.condition. Choose from: flustered, ashamed.'],
  [{ buy: ['command.condition'], choices: { condition: 'swayed' } }, 'Choose from: flustered, ashamed.'],
  [{ buy: ['command.slight'] }, 'choices.reaction. Choose from: withdraw, submit, break_down, lash_out.'],
  [{ choices: { accept: ['cake'] } }, 'It offered: slight.'],
  [{ action: 'shift', approach: undefined, faces: undefined }, 'choices.strain'],
])('refuses %j', (change, message) => {
  const act = () => {
    const t = table({ Cy: { slights: 6 } });
    t.silence('Dov');
    t.act({ ...command, ...change });
  };
  expect(act).toThrow(RuleError);
  expect(act).toThrow(message);
});
