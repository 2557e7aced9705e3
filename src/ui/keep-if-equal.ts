import { dequal } from 'dequal/lite';

/**
 * For `$derived.by`: gives the previous object again when the new one is equal. A form's field that starts
 * from it then keeps what the GM typed when a note is read again unchanged, as after a rename.
 */
export function keepIfEqual<Value>(compute: () => Value): () => Value {
  let last: Value;
  return () => {
    const next = compute();
    if (!dequal(last, next)) last = next;
    return last;
  };
}

/** The same for each item of a list, so that a row that is as it was is left alone. */
export function keepEach<Item>(compute: () => Item[]): () => Item[] {
  let last: Item[] = [];
  return () => (last = compute().map((item, i) => (dequal(item, last[i]) ? (last[i] ?? item) : item)));
}
