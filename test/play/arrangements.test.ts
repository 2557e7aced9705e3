import { expect, it, vi } from 'vitest';
import { createArrangements } from '../../src/play/arrangements';

const [HERE, THERE] = [
  { x: 1, y: 2 },
  { x: 3, y: 4, isPinned: true },
];
const open = (stored?, keep = () => {}) => createArrangements(stored, (path) => path !== 'Gone.md', keep);

it('keeps a view only once someone in it is pinned, and then keeps everyone who is left', () => {
  const keep = vi.fn();
  const arrangements = open(undefined, keep);
  arrangements.remember(
    'court',
    new Map([
      ['Ana.md', HERE],
      ['Gone.md', HERE],
    ]),
  );
  expect([arrangements.stored(), keep.mock.calls]).toEqual([{}, []]);
  arrangements.arrange('court', new Map([['Bo.md', THERE]]));
  expect(keep).toHaveBeenCalledOnce();
  expect(Object.fromEntries(open(arrangements.stored()).of('court'))).toEqual({
    'Ana.md': HERE,
    'Bo.md': THERE,
  });
});

it('follows a swap of names, in the places and in the name of the view', () => {
  const arrangements = open({ 'about\nAna.md': { 'Ana.md': HERE, 'Bo.md': THERE } });
  for (const [from, to] of [
    ['Ana.md', 'X.md'],
    ['Bo.md', 'Ana.md'],
    ['X.md', 'Bo.md'],
  ])
    arrangements.moved(from, to);
  expect(arrangements.stored()).toEqual({ 'about\nBo.md': { 'Bo.md': HERE, 'Ana.md': THERE } });
});

it('takes pins from another device, and drops only a view that is damaged', () => {
  const arrangements = open('nonsense');
  arrangements.load({ court: { 'Bo.md': THERE }, damaged: { 'Bo.md': { x: 'left' } } });
  expect(arrangements.stored()).toEqual({ court: { 'Bo.md': THERE } });
});
