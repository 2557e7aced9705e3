<script lang="ts">
  import type { Ref } from '../../../../engine/ref';
  import { clamp } from '../../../../engine/total';
  import { useHost } from '../../../../ui/host';
  import { openLink } from '../../../../ui/open-link';
  import IconButton from '../../../../ui/parts/IconButton.svelte';
  import Portrait from '../../../../ui/parts/notes/Portrait.svelte';
  import Arrows from './Arrows.svelte';
  import { fit, labelled, nextTowards, strokesOf, type View } from './drawing';
  import type { Graph } from './graph';
  import type { Point } from './layout';
  import { measured } from './measured';
  import { placing } from './placing.svelte';

  interface Props {
    graph: Graph;
    focus?: Ref;
    onfocus: (ref?: Ref) => void;
    ownsWheel?: boolean;
  }

  let { graph, focus, onfocus, ownsWheel }: Props = $props();
  const host = useHost();
  const resolver = placing(host, () => ({ graph, focus }));
  const PER_FRAME = 30;
  /** Among so few, names face outwards, clear of the arrows. */
  const FEW = 14;
  const ARROWS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  let frame: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  const layout = $derived(resolver.now()?.layout ?? new Map<Ref, Point>());
  const start = $derived(resolver.now()?.start);

  const cast = $derived(graph.people);
  // In the layout's order, which a change of value doesn't disturb.
  const everyone = $derived.by(() => {
    const present = new Set(cast);
    return [...layout.keys()].filter((ref) => present.has(ref));
  });
  /** A crowd is drawn over several frames. */
  let room = $state(PER_FRAME);
  const people = $derived(everyone.slice(0, room));
  $effect(() => {
    if (room >= everyone.length) return undefined;
    const request = frame.win.requestAnimationFrame(() => (room += PER_FRAME));
    return () => frame.win.cancelAnimationFrame(request);
  });
  $effect.pre(() => void (start && (room = PER_FRAME)));

  /** Where the GM has moved the view to. A fresh layout is fitted to the frame again. */
  let moved = $state.raw<{ view: View; start: typeof start }>();
  const view = $derived(
    moved && moved.start === start
      ? moved.view
      : fit(layout.size ? [...layout.values()] : [{ x: 0, y: 0 }], width, height),
  );
  const { zoom } = $derived(view);
  const moveTo = (change: Partial<View>) => (moved = { view: { ...view, ...change }, start });

  let pointed = $state<Ref>();
  let keyed = $state<Ref>();
  const lit = $derived(pointed && pointed !== focus && people.includes(pointed) ? pointed : undefined);
  const litTies = $derived(
    lit ? graph.ties.filter(({ holder, target }) => holder === lit || target === lit) : [],
  );
  const neighbours = $derived(new Set(litTies.flatMap(({ holder, target }) => [holder, target])));
  const named = $derived(
    labelled(lit ? [lit, ...neighbours] : everyone, layout, lit ? Math.max(zoom, 0.5) : zoom),
  );
  const tabStop = $derived(keyed && people.includes(keyed) ? keyed : people[0]);

  /** Zooms about a point, given from the middle of the frame. */
  function zoomBy(factor: number, { x, y }: Point = { x: 0, y: 0 }) {
    const next = clamp(zoom * factor, 0.05, 3);
    const shift = 1 / zoom - 1 / next;
    moveTo({ x: view.x + x * shift, y: view.y + y * shift, zoom: next });
  }

  function onwheel(event: WheelEvent) {
    if (!ownsWheel && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = frame.getBoundingClientRect();
    const point = { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
    zoomBy(2 ** (-clamp(event.deltaY, -30, 30) / 100), point);
  }

  let grip: Point | undefined;

  function grab(event: PointerEvent & { currentTarget: Element }) {
    if (event.button || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { x: view.x + event.clientX / zoom, y: view.y + event.clientY / zoom };
  }

  function drag({ clientX, clientY, isPrimary }: PointerEvent) {
    if (grip && isPrimary) moveTo({ x: grip.x - clientX / zoom, y: grip.y - clientY / zoom });
  }

  function onkeydown(event: KeyboardEvent, from: Point) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const direction = ARROWS[key];
    if (ctrlKey || metaKey || altKey) return;
    if (direction && shiftKey)
      moveTo({ x: view.x + (direction.x * 60) / zoom, y: view.y + (direction.y * 60) / zoom });
    else if (direction) {
      const next = nextTowards(from, direction, people, layout);
      if (next)
        frame.querySelectorAll<HTMLElement>('.person')[people.indexOf(next)]?.focus({ preventScroll: true });
    } else if (/^[-+=]$/.test(key)) zoomBy(key === '-' ? 1 / 1.4 : 1.4);
    else if (key === 'Escape' && focus) onfocus();
    else return;
    event.preventDefault();
  }

  function reach(ref: Ref, point: Point) {
    keyed = pointed = ref;
    const isInSight =
      Math.abs(point.x - view.x) * zoom < width / 2 && Math.abs(point.y - view.y) * zoom < height / 2;
    if (!isInSight) moveTo(point);
  }

  function choose(event: MouseEvent, ref: Ref) {
    pointed = undefined;
    if (event.ctrlKey || event.metaKey) openLink(host, ref, event);
    else onfocus(ref === focus ? undefined : ref);
  }

  const transform = $derived(
    `translate(${width / 2 - view.x * zoom}px, ${height / 2 - view.y * zoom}px) scale(${zoom})`,
  );
</script>

<div
  class="intrigue-web"
  data-lit={lit && ''}
  data-owns-wheel={ownsWheel || undefined}
  data-ignore-swipe="true"
  role="group"
  aria-busy={!start || room < everyone.length}
  bind:this={frame}
  {@attach measured((...size) => ([width, height] = size))}
  {onwheel}
>
  <span class="intrigue-unseen">
    Arrow keys move between people, and pan with Shift. Plus and minus zoom. Enter lists a person’s ties.
  </span>
  <svg
    aria-hidden="true"
    onpointerdown={grab}
    onpointermove={drag}
    onlostpointercapture={() => (grip = undefined)}
  >
    <g style:transform>
      <g class="all"><Arrows strokes={strokesOf(graph.ties, layout)} /></g>
      <Arrows strokes={strokesOf(litTies, layout)} />
    </g>
  </svg>
  <div class="people" style:transform style:--zoom={zoom}>
    {#each people as ref (ref)}
      {const point = $derived(layout.get(ref) ?? view)}
      <button
        type="button"
        class={[
          'person',
          { near: neighbours.has(ref), named: named.has(ref), upper: layout.size < FEW && point.y < -1 },
        ]}
        style:left="{point.x}px"
        style:top="{point.y}px"
        tabindex={ref === tabStop ? 0 : -1}
        aria-current={ref === focus}
        onclick={(event) => choose(event, ref)}
        onkeydown={(event) => onkeydown(event, point)}
        onfocus={() => reach(ref, point)}
        onblur={() => (pointed = undefined)}
        onpointerenter={() => (pointed = ref)}
        onpointerleave={() => (pointed = undefined)}
      >
        <Portrait of={ref} />
        <span class="name intrigue-clip">{host.live.name(ref)}</span>
      </button>
    {/each}
  </div>
  <div class="tools">
    <IconButton icon="zoom-in" label="Zoom in" repeats onclick={() => zoomBy(1.4)} />
    <IconButton icon="zoom-out" label="Zoom out" repeats onclick={() => zoomBy(1 / 1.4)} />
    <IconButton icon="maximize" label="Tidy and fit" onclick={resolver.tidy} />
  </div>
</div>

<style>
  .intrigue-web {
    position: relative;
    height: min(var(--web-height), 130cqw);
    overflow: clip;
    border: 1px solid var(--background-modifier-border);
    border-radius: var(--radius-m);
    background: var(--background-primary);
    contain: strict;
  }
  svg {
    width: 100%;
    height: 100%;
    cursor: grab;
    /* In a note, an upward swipe still scrolls. */
    touch-action: pan-y;
  }
  [data-owns-wheel] svg {
    touch-action: none;
  }
  .people {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }
  .people .person {
    position: absolute;
    width: 44px;
    height: 44px;
    margin: -22px;
    padding: 0;
    border-radius: 50%;
    background: var(--background-primary);
    cursor: var(--cursor-link);
  }
  .person > :global(span:first-child) {
    scale: calc(44 / 32);
  }
  .person[aria-current='true'],
  .person:focus-visible {
    outline: calc(2px / var(--zoom)) solid var(--color-purple);
  }
  .name {
    position: absolute;
    z-index: 1;
    top: 100%;
    left: 50%;
    max-width: 9.4em;
    padding: 0 3px;
    /* A halo, since a box would hide arrowheads. */
    paint-order: stroke;
    -webkit-text-stroke: 3px var(--background-primary);
    font-size: var(--font-ui-smaller);
    opacity: 0;
    pointer-events: none;
    transform: scale(calc(1 / var(--zoom))) translateX(-50%);
    transform-origin: 0 0;
  }
  .upper .name {
    top: 0;
    transform: scale(calc(1 / var(--zoom))) translate(-50%, -100%);
  }
  .named .name {
    opacity: 1;
  }
  [data-lit] .all,
  [data-lit] .person:not(.near) {
    opacity: 0.2;
  }
  .tools {
    position: absolute;
    top: var(--size-4-1);
    right: var(--size-4-1);
    border-radius: var(--radius-s);
    background: var(--background-primary);
  }
</style>
