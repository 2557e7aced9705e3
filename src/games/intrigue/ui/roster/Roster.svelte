<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { roster, type SeatView } from '../../rules/views/roster';
  import type { Ref } from '../../../../engine/ref';
  import { useHost } from '../../../../ui/host';
  import { labelledAs } from '../../../../ui/labelled';
  import Icon from '../../../../ui/parts/Icon.svelte';
  import type { Board } from '../board';
  import { join } from './join';
  import Seat from './Seat.svelte';

  let { scene, send, running, actor, callOn }: Board & { actor: Ref | null; callOn: (ref: Ref) => void } =
    $props();
  const host = useHost();
  const sideNames = $derived(scene.sideNames);
  let drawn: SeatView[] = [];
  // A seat that is as it was keeps its object, so its row is left alone.
  const seats = $derived.by(
    () => (drawn = roster(scene).map((seat, i) => (dequal(seat, drawn[i]) ? (drawn[i] ?? seat) : seat))),
  );
  let dragged: Ref | undefined;

  function drop(event: DragEvent, place: number) {
    if (!dragged) return;
    event.preventDefault();
    const order = seats.map(({ ref }) => ref);
    if (order[place] !== dragged) {
      send({ type: 'reorder', order: order.filter((ref) => ref !== dragged).toSpliced(place, 0, dragged) });
    }
  }
</script>

<div class="intrigue-stack">
  <ul class="intrigue-stack tight" {@attach labelledAs('Roster')}>
    {#each seats as seat, place (seat.ref)}
      <li
        draggable="true"
        ondragstart={() => (dragged = seat.ref)}
        ondragend={() => (dragged = undefined)}
        ondragover={(event) => dragged && event.preventDefault()}
        ondrop={(event) => drop(event, place)}
      >
        <Seat {scene} {send} {running} {seat} {sideNames} up={seat.ref === actor} {callOn} />
      </li>
    {/each}
  </ul>
  <button onclick={() => host.attempt(() => join(host, running))}>
    <Icon name="user-plus" />Add a character
  </button>
</div>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 3.5em;
  }
</style>
