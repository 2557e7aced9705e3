export type Queue = <T>(job: () => Promise<T>) => Promise<T>;

/** Runs jobs one at a time, in order. A failure belongs to its caller and doesn't stop the next job. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
