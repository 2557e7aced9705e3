import { DiceError } from './error';
import type { DiceTerm, Expression, Operation, Stat } from './tree';

export const FUNCTIONS = ['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const;
export type Operator = '+' | '-' | '*' | '/' | '^' | 'negate' | (typeof FUNCTIONS)[number];

/** Numbers this close are the same number, apart from the rounding of binary fractions. */
export const ROUNDING = 1e-11;

export function calculate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    case '/':
      return left / right;
    case '^':
      return left ** right;
    case 'negate':
      return -left;
    case 'min':
    case 'max':
      return Math[operator](left, right);
    default:
      return Math[operator](left);
  }
}

/** One step of arithmetic, shared by formulas, rolls and odds. It never gives NaN, Infinity or −0. */
export function operate(operation: Operation, left: number, right = 0): number {
  const value = calculate(operation.operator, left, right);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) {
    // So that `floor(0.29 * 100)` is 29.
    const whole = Math.round(value) + 0;
    return Math.abs(value - whole) < ROUNDING ? whole : value;
  }
  if (operation.operator === '/' && right === 0)
    throw new DiceError(operation.right ?? operation, 'This divides by zero.', 'Put it inside max(1, …).');
  throw Number.isNaN(value)
    ? new DiceError(operation, 'A negative number has no such power.', 'Put it inside abs( ).')
    : new DiceError(operation, 'The result is too large.', 'Use smaller numbers.');
}

/** Works out an expression, asking `read` for each stat and each term of dice, from left to right. */
export function evaluate(expression: Expression, read: (part: Stat | DiceTerm) => number): number {
  if (expression.type === 'number') return expression.value;
  if (expression.type !== 'operation') return read(expression) + 0;
  const { left, right } = expression;
  return operate(expression, evaluate(left, read), right && evaluate(right, read));
}
