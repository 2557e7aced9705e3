import { expect, test } from 'vitest';
import { bonds, table } from './table';

function falters(t) {
  t.use('Ann', 'command.slight', 'Cy');
}

function breaksDown(t) {
  falters(t);
  t.answer('withdraw');
  t.play('Cy', 'recover', undefined, 1);
}

function isScarred(t) {
  breaksDown(t);
  t.tick('trauma_check');
  t.answer('haunted');
  t.send({ type: 'roll', faces: [6] });
}

function quarrels(t) {
  t.send({ type: 'startFallout', between: ['Cy', 'Ann'] });
}

function mayReroll(t) {
  quarrels(t);
  t.answer('charm');
  t.send({ type: 'roll', successes: 1 });
}

const losesBy = (margin) => (t) => {
  mayReroll(t);
  t.answer('keep');
  t.answer('charm');
  t.send({ type: 'roll', successes: 1 + margin });
};

test.each([
  ['a Falter', falters],
  ['a Breakdown', breaksDown],
  ['a trauma', isScarred],
  ['an approach in a Fallout', quarrels],
  ['a reroll', mayReroll],
  ['a Fallout', losesBy(2)],
  ['a tied Fallout', losesBy(0)],
])('the GM’s words reach the log, whatever is chosen for %s', (_, reach) => {
  const asked = () => {
    const t = table({ Cy: { slights: 6, bonds: bonds({ Ann: 2 }) } });
    reach(t);
    return t;
  };
  const { choices } = asked().prompt();
  expect(choices.length).toBeGreaterThan(1);
  for (const { id } of choices) {
    const t = asked();
    t.answer(id, 'He grips the rail.');
    const told = t
      .text()
      .split('\n')
      .filter((line) => line.includes('He grips the rail'));
    const worked = told.filter((line) => line.trim() !== '“He grips the rail.”');
    // They get a line of their own just when no other line has them.
    expect(told.length - worked.length, id).toBe(worked.length ? 0 : 1);
  }
});
