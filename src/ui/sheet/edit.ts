// Edits to one character from a sheet, a table or the web.
import { createQueue } from '../../play/queue';
import { character, type Character } from '../../rules/intrigue/character';
import { applyToSheets, type LastingCommand } from '../../rules/intrigue/lasting';
import type { Ref } from '../../rules/ref';
import type { Host } from '../host';

/** Each edit reads what the one before it wrote, or quick clicks on one value would count as a conflict. */
const inTurn = createQueue();

export const editCharacter = (
  host: Host,
  title: string,
  path: Ref,
  change: (sheet: Character, apply: (command: LastingCommand) => void) => void,
): Promise<boolean> =>
  inTurn(() =>
    host.edit({
      title,
      notes: [[character, path]],
      lenient: true,
      change(sheetOf, log) {
        const sheet = sheetOf(character, path);
        change(sheet, (command) => applyToSheets({ [path]: sheet }, host.desk.rulebook(path), command, log));
      },
    }),
  );

export const sendCommand = (host: Host, title: string, command: LastingCommand & { who: Ref }) =>
  editCharacter(host, title, command.who, (_, apply) => apply(command));
