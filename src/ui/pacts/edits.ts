import type { Log } from '../../rules/log';
import { pact, pactmaker, type Pact, type Pactmaker } from '../../rules/pacts/notes';
import type { Ref } from '../../rules/ref';
import type { Host } from '../host';

/** Changes a pact, and logs it in the pact's own note. */
export const editPact = (host: Host, path: string, title: string, rule: (sheet: Pact, log: Log) => void) =>
  host.edit({
    title,
    notes: [[pact, path]],
    log: path,
    change: (sheet, log) => rule(sheet(pact, path), log),
  });

/** The same, for the end of a pact, which changes its maker too. */
export const endPact = (
  host: Host,
  { path, maker }: { path: string; maker: Ref },
  title: string,
  rule: (sheet: Pact, maker: Pactmaker, log: Log) => void,
) =>
  host.edit({
    title,
    notes: [
      [pact, path],
      [pactmaker, maker],
    ],
    log: path,
    change: (sheet, log) => rule(sheet(pact, path), sheet(pactmaker, maker), log),
  });
