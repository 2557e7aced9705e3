import * as mathjs from 'mathjs';

// Mathjs's own node classes bring its evaluator and 128 KB with them. Its parser needs only these.
class MathNode {
  get isNode() {
    return true;
  }
}

export class SymbolNode extends MathNode {
  readonly isSymbolNode = true;
  constructor(readonly name: string) {
    super();
  }
}

export class FunctionNode extends MathNode {
  constructor(
    readonly fn: SymbolNode,
    readonly args: [Arithmetic, ...Arithmetic[]],
  ) {
    super();
  }
}

class OperatorNode extends MathNode {
  constructor(
    readonly op: '+' | '-' | '*' | '/' | '^',
    readonly fn: string,
    readonly args: [Arithmetic, Arithmetic?],
  ) {
    super();
  }
}

export type Arithmetic = SymbolNode | FunctionNode | OperatorNode;
type Parse = (text: string) => Arithmetic;

declare module 'mathjs' {
  /** Exported, but missing from the published types. */
  export const createParse: ((dependencies: object) => Parse) & { dependencies: string[] };
}

function createParser(): Parse {
  // Mathjs hangs its helpers on the function that `typed` gives back.
  const typed = (_name: string, signatures: { string: Parse }) => signatures.string;
  return mathjs.createParse({
    ...Object.fromEntries(mathjs.createParse.dependencies.map((unused) => [unused, MathNode])),
    typed: Object.assign(typed, { addConversion: () => undefined }),
    SymbolNode,
    FunctionNode,
    OperatorNode,
  });
}

let parse: Parse | undefined;

/** Parses well-formed arithmetic made of symbols, calls and `+ - * / ^`. Nothing is ever evaluated by mathjs. */
export const parseArithmetic = (text: string): Arithmetic => (parse ??= createParser())(text);
