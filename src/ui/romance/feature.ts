import { newNote } from '../../notes/edit-sheet';
import type { Ref } from '../../rules/ref';
import { newRomance, titleFor } from '../../rules/romance/romance';
import { courtship, lover, romance, romanceOf } from '../../rules/romance/sheets';
import { romanceSystem } from '../../rules/romance/system';
import { game, type Feature } from '../feature';
import type { Host } from '../host';
import Board from './Board.svelte';
import RomanceBlock from './RomanceBlock.svelte';
import { romancesOf } from './romances-of';
import Setup from './Setup.svelte';

/** For a romance that began before play did. Its block asks for the obstacles. */
async function createSheet(host: Host, near: string): Promise<void> {
  const people: Ref[] = [];
  for (;;) {
    const placeholder = ['Whose romance?', 'With whom?'][people.length] ?? 'Anyone else? Close this if not';
    const ref = await host.pickNote({ placeholder, kind: lover, near, orNew: 'Without a note' });
    if (!ref) break;
    if (!people.includes(ref)) people.push(ref);
  }
  const [first, second] = people;
  if (!first || !second) return;
  const sheets = Object.fromEntries(romancesOf(host, people).map(({ path, sheet }) => [path, sheet]));
  host.openNote(
    romanceOf({ lover: {}, romance: sheets }, people) ??
      (await host.desk.createNote(host.desk.homeFor(romance, first), titleFor(people), (context) =>
        newNote(romance, newRomance(people), romance.made?.body ?? '', context),
      )),
  );
}

export const romanceFeature: Feature = {
  name: 'Romance',
  switch: 'playsRomance',
  game: game({
    system: romanceSystem,
    icon: 'heart',
    start: 'Start a romance scene',
    blurb: 'Frameworks: meetings, obstacles and devotion.',
    prepared: courtship,
    Setup,
    Board,
  }),
  kinds: [courtship],
  blocks: [{ name: 'intrigue-romance', View: RomanceBlock, insert: { name: 'Insert romance sheet' } }],
  commands: [{ id: 'new-romance', name: 'New romance sheet', icon: 'heart', run: createSheet }],
  settings: [
    {
      key: 'flirtDice',
      name: 'Dice for a flirt',
      desc: 'Rolled at or under heart. The game’s text names no dice, so 3d6 is Intrigue’s choice.',
      options: { '3d6': '3d6', '2d6': '2d6', '4d6': '4d6', '2d10': '2d10', '1d20': '1d20' },
    },
  ],
};
