/** A stretch of the text as it was typed: `text.slice(from, to)`. */
export interface Span {
  from: number;
  to: number;
}

/** A mistake in a roll or formula: where it is, what is wrong (`message`) and what to do about it (`fix`). */
export class DiceError extends Error implements Span {
  override readonly name = 'DiceError';
  readonly from: number;
  readonly to: number;

  constructor(
    { from, to }: Span,
    message: string,
    readonly fix: string,
  ) {
    super(message);
    this.from = from;
    this.to = to;
  }
}
