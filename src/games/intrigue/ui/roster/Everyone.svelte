<script lang="ts">
  import { opponentsOf } from '../../rules/views/prospects';
  import type { SeatView } from '../../rules/views/roster';
  import type { Ref } from '../../../../engine/ref';
  import { useHost } from '../../../../ui/host';
  import type { StripPerson } from '../../../../ui/parts/strip/person';
  import Strip from '../../../../ui/parts/strip/Strip.svelte';
  import type { Board } from '../board';
  import { seatItems } from './seat-menu';

  /** A click aims at an opponent, or calls on an ally. On anyone else, it opens their menu. */
  interface Props extends Omit<Board, 'send'> {
    seats: SeatView[];
    actor: Ref | null;
    target: Ref | null;
    aimAt: (ref: Ref) => void;
    callOn: (ref: Ref) => void;
  }

  let { scene, running, seats, actor, target, aimAt, callOn }: Props = $props();
  const host = useHost();
  const isOpen = $derived(scene.phase.name !== 'rolled');
  const opponents = $derived(actor ? opponentsOf(scene, actor) : []);
  const canAim = (ref: Ref) => isOpen && target !== null && ref !== actor && ref !== target;
  const canCall = ({ ref, canAct }: SeatView) => isOpen && canAct && ref !== actor;

  function clickOn(seat: SeatView) {
    if (!opponents.includes(seat.ref)) return canCall(seat) ? 'Call on' : undefined;
    return canAim(seat.ref) && !seat.sidelined ? 'Aim at' : undefined;
  }

  function personOf(seat: SeatView): StripPerson {
    const { ref, side, slights, face, nearFalter, sidelined, statuses, hidden } = seat;
    const named = statuses.filter(({ held, table }) => held && table !== 'setups').map(({ name }) => name);
    return {
      ref,
      side,
      track: face && { label: 'Slights', value: slights, max: face.value, danger: nearFalter || !!sidelined },
      marks: [...(sidelined ? [sidelined] : []), ...named, ...(hidden ? ['Hidden'] : [])],
      acted: seat.acted !== null,
      out: sidelined !== null,
      does: clickOn(seat),
    };
  }

  function onmenu(ref: Ref, event: MouseEvent) {
    const seat = seats.find((each) => each.ref === ref);
    if (!seat) return;
    host.menu(event, [
      ...(canCall(seat) ? [{ title: 'Acts now', icon: 'play', run: () => callOn(ref) }] : []),
      ...(canAim(ref) ? [{ title: 'Make the target', icon: 'crosshair', run: () => aimAt(ref) }] : []),
      ...seatItems(host, running, seat),
    ]);
  }

  const people = $derived(seats.map(personOf));

  function onpick(ref: Ref, event: MouseEvent) {
    const does = people.find((person) => person.ref === ref)?.does;
    if (!does) onmenu(ref, event);
    else (does === 'Aim at' ? aimAt : callOn)(ref);
  }
</script>

{#if people.length}<Strip {people} up={actor} {target} {onpick} {onmenu} />{/if}
