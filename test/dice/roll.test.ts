import { describe, expect, it } from 'vitest';
import { roll } from '../../src/dice/roll';
import { loaded, scopeOf } from './support';

const own = { presence: 4, persuasion: 3, pool: 2 };
const others = { Corvin: { persuade: 2 } };
const rolled = (text, faces = [], scope = scopeOf(own, others)) => roll(text, scope, loaded(faces));
const marked = ({ terms }, mark) =>
  terms.flatMap(({ dice }) => dice.filter((die) => die[mark]).map((die) => die.face));

describe('a roll', () => {
  it.each([
    ['d6', [4], 4],
    ['2D6 + 1', [3, 4], 8],
    ['2d6 − 1', [3, 4], 6],
    ['２ｄ６\u00a0＋\u3000（１）', [3, 4], 8],
    ['1d6 × 3 ÷ 2', [4], 6],
    ['1d6\u200f + 1\u200b', [4], 5],
    ['0d6', [], 0],
    ['-0d6', [], 0],
    ['d%', [100], 100],
    ['12/2d6', [1, 2], 4],
    ['2^1d4', [3], 8],
    ['4d6kh3', [1, 5, 3, 6], 14],
    ['4d6k3', [1, 5, 3, 6], 14],
    ['2d20kh', [7, 15], 15],
    ['2d20KL', [7, 15], 7],
    ['4d6dl', [1, 5, 3, 6], 14],
    ['4d6dh1dl1', [1, 5, 3, 6], 8],
    ['2d6kh5', [1, 2], 3],
    ['2d6!', [6, 6, 2, 3], 17],
    ['1d6!i', [6, 6, 2], 14],
    ['1d6!1', [6, 6], 12],
    ['2d6!>=5', [5, 1, 2], 8],
    ['2d6!=6>=5', [6, 5, 5], 3],
    ['2d6>=5!', [6, 5, 5], 3],
    ['2d6!kh1', [6, 2, 5], 6],
    ['2d6!!kh1', [6, 2, 5], 8],
    ['2d6!!=6>=8', [6, 2, 5], 1],
    ['2d6r', [1, 1, 4], 5],
    ['1d6r2', [1, 1, 1], 1],
    ['1d6ri', [1, 1, 1, 2], 2],
    ['2d6r<3', [2, 5, 3], 8],
    ['1d6r!', [1, 6, 1, 3], 9],
    ['3d6≥5', [4, 5, 6], 2],
    ['3d6≤4', [4, 5, 6], 1],
    ['3d6>5', [4, 5, 6], 1],
    ['3d6<5', [4, 5, 6], 1],
    ['3d6=5', [4, 5, 6], 1],
    ['3d6=!5', [4, 5, 6], 2],
    ['3d6=>5-1', [4, 5, 6], 1],
    ['(presence - 2)d6', [1, 2], 3],
    ['(1d4)d6kh1', [2, 3, 5], 5],
    ['ceil(persuasion / 2)d6', [1, 2], 3],
    ['MAX (1d4, 1d6, 2)', [1, 5], 5],
  ])('%s with %j is %d', (text, faces, total) => {
    expect(rolled(text, faces)).toMatchObject({ total, faces });
  });

  it('shows Fate dice from −1 to 1', () => {
    expect(rolled('3dF + 1df', [1, 2, 3, 3])).toMatchObject({ total: 1, faces: [-1, 0, 1, 1] });
  });

  it('marks what happened to each die', () => {
    const result = rolled('3d6r!kh3>=5', [1, 6, 2, 5, 4]);
    const marks = ['rerolled', 'exploded', 'dropped', 'success'].map((mark) => marked(result, mark));
    expect(marks).toEqual([[1], [6], [2], [6, 5]]);
  });

  it('drops the whole of a compounded die', () => {
    expect(marked(rolled('2d6!!kl1', [6, 1, 3]), 'dropped')).toEqual([6, 1]);
  });

  it('groups its dice by term and lists its stats', () => {
    const { terms, stats } = rolled('1d8 + 2d4 + Presence - [[Corvin]].persuade', [7, 1, 2]);
    expect(terms).toMatchObject([
      { from: 0, to: 3, value: 7, dice: [{ face: 7, sides: 8 }] },
      { from: 6, to: 9, value: 3, dice: [{ sides: 4 }, { sides: 4 }] },
    ]);
    expect(stats).toMatchObject([
      { label: 'Presence', value: 4 },
      { label: 'persuade', link: 'Corvin', value: 2 },
    ]);
  });

  it('stops a die after 100 explosions or rerolls', () => {
    expect(roll('1d6!', scopeOf(), () => 6).faces).toHaveLength(101);
    expect(roll('1d6ri', scopeOf(), () => 1).faces).toHaveLength(101);
  });
});

describe('a pool', () => {
  it('totals its successes and meets its DC on a tie', () => {
    const result = rolled('pool presence + persuasion - 3 vs [[Corvin]].persuade', [6, 5, 4, 1]);
    expect(result).toMatchObject({ total: 2, pool: { dice: 4, dc: 2, met: true } });
    expect(result.pool.terms).toEqual([
      { label: 'presence', value: 4 },
      { label: 'persuasion', value: 3 },
      { label: 'Modifier', value: -3 },
    ]);
  });

  it('follows the success setting', () => {
    expect(rolled('Pool 2 VS. 2', [6, 5], scopeOf({}, {}, 6))).toMatchObject({
      total: 1,
      pool: { met: false },
    });
  });

  it('has at least one die', () => {
    const { pool, faces } = rolled('pool presence - 6', [3]);
    expect(faces).toEqual([3]);
    expect(pool.terms.at(-1)).toEqual({ label: 'Minimum 1', value: 3 });
  });

  it('rounds its DC up', () => {
    expect(rolled('pool 1 vs persuasion / 2', [6]).pool).toMatchObject({ dc: 2, met: false });
  });

  it("can be a minor NPC's own", () => {
    expect(rolled('pool pool + 1', [5, 5, 5]).total).toBe(3);
    expect(rolled('pool vs 1', [5, 1]).pool).toMatchObject({ dice: 2, met: true });
    expect(rolled('pool + 1')).toMatchObject({ total: 3, faces: [] });
  });
});
