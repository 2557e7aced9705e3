// Progress clocks, which any note of any game can hold.
import { count, entries, flag, kind, text, type SheetOf } from './note-schema';
import { checkWhole, refuse } from './system';

export const SEGMENTS = { min: 1, max: 24 };

export const clockNote = kind({
  id: 'clocks',
  marks: ['progress_clocks'],
  properties: {
    progress_clocks: entries(
      {
        name: text(),
        segments: count(SEGMENTS, 4),
        filled: count({ ...SEGMENTS, min: 0 }),
        visible: flag({ label: 'visible to players' }),
      },
      { key: ['name'], shorthand: 'segments', plain: true, title: ({ name }) => [`Clock “${name}”`] },
    ),
  },
});

export type Clocks = SheetOf<typeof clockNote>;
export type Clock = Clocks['progress_clocks'][string];

export type ClockCommand = { name: string } & (
  | { type: 'add' | 'resize'; segments: number }
  | { type: 'fill'; filled: number }
  | { type: 'show'; visible: boolean }
  | { type: 'rename'; to: string }
  | { type: 'advance' | 'remove' }
);

export const isFull = ({ filled, segments }: Clock): boolean => filled >= segments;

function freeName({ progress_clocks: clocks }: Clocks, typed: string): string {
  const name = typed.trim() || refuse('A clock needs a name.');
  return Object.hasOwn(clocks, name) ? refuse(`This note already has a clock “${name}”.`) : name;
}

const checkSegments = (segments: number) => checkWhole(segments, SEGMENTS.min, SEGMENTS.max, 'Segments');

export function changeClock(sheet: Clocks, command: ClockCommand): void {
  const clocks = sheet.progress_clocks;
  if (command.type === 'add') {
    const name = freeName(sheet, command.name);
    clocks[name] = { name, segments: checkSegments(command.segments), filled: 0, visible: false };
    return;
  }
  const clock = clocks[command.name] ?? refuse(`The clock “${command.name}” is gone.`);
  switch (command.type) {
    case 'advance':
      if (isFull(clock)) refuse(`“${clock.name}” is already full.`);
      clock.filled++;
      break;
    case 'fill':
      clock.filled = checkWhole(command.filled, 0, clock.segments, 'Filled');
      break;
    case 'resize':
      clock.segments = checkSegments(command.segments);
      clock.filled = Math.min(clock.filled, clock.segments);
      break;
    case 'show':
      clock.visible = command.visible;
      break;
    case 'rename':
      clock.name = freeName(sheet, command.to);
      break;
    case 'remove':
      delete clocks[command.name];
  }
}
