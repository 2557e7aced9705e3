import { explain } from '../../play/failure';
import type { Host } from '../host';
import { track } from '../live';

/** An answer from the record, asked for again whenever it may have changed. Call it as a component starts. */
export function askRecord<Answer>(host: Host, ask: () => Promise<Answer>) {
  let answer = $state.raw<Answer>();
  let failure = $state('');
  $effect(() => {
    track(host.record.onChange);
    if (!host.live.isReady()) return;
    let isLatest = true;
    ask().then(
      (found) => isLatest && ([answer, failure] = [found, '']),
      (error: unknown) => isLatest && (failure = explain(error)),
    );
    return () => (isLatest = false);
  });
  return {
    /** `undefined` until the first answer comes. */
    get answer() {
      return answer;
    },
    get failure() {
      return failure;
    },
  };
}
