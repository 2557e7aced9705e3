<script lang="ts">
  import type { Ref } from '../../../engine/ref';
  import { keepEach } from '../../keep-if-equal';
  import { labelledAs } from '../../labelled';
  import type { StripPerson } from './person';
  import Tile from './Tile.svelte';

  /** Everyone at a glance, pinned under the pane's header, with the sides facing each other. */
  interface Props {
    people: StripPerson[];
    up?: Ref | null;
    target?: Ref | Ref[] | null;
    onpick: (ref: Ref, event: MouseEvent) => void;
    onmenu?: (ref: Ref, event: MouseEvent) => void;
  }

  let { people, up, target, onpick, onmenu }: Props = $props();
  const kept = $derived.by(keepEach(() => people));
  const targets = $derived(new Set([target].flat()));
  const facing = $derived([0, 1].every((side) => people.some((person) => person.side === side)));
</script>

<div class="intrigue-strip" role="group" {@attach labelledAs('Everyone')}>
  {#each kept as person (person.ref)}
    <Tile {person} {facing} up={person.ref === up} aimed={targets.has(person.ref)} {onpick} {onmenu} />
  {/each}
</div>

<style>
  div {
    position: sticky;
    z-index: 1;
    top: var(--intrigue-header, 0);
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px var(--size-4-1);
    max-height: 26vh;
    margin-inline: calc(-1 * var(--size-4-1));
    padding: var(--size-4-1);
    overflow-y: auto;
    contain: content;
    border-bottom: 1px solid var(--background-modifier-border);
    background: var(--intrigue-surface);
  }
  /* A phone on its side has no room to spare. */
  @media (max-height: 560px) {
    div {
      position: static;
      max-height: 60vh;
    }
  }
</style>
