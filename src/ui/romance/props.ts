import type { Meeting, RomanceScene } from '../../rules/romance/scene';
import type { RomanceCommand } from '../../rules/romance/system';

/** What the card for one phase of a meeting is given. */
export interface PhaseProps<Phase extends Meeting> {
  scene: RomanceScene;
  meeting: Phase;
  send: (command: RomanceCommand) => boolean;
}
