<script lang="ts">
  /** A number's values in order, as steps. */
  let { values }: { values: number[] } = $props();
  const [WIDTH, HEIGHT, MARGIN] = [260, 60, 18];
  const low = $derived(Math.min(0, ...values));
  const high = $derived(Math.max(low + 1, ...values));
  const y = (value: number) => (HEIGHT * (high - value)) / (high - low);
  const steps = $derived(values.map((value, i) => `V${y(value)}H${(WIDTH * (i + 1)) / values.length}`));
  const line = $derived(`M0 ${y(values[0] ?? 0)}${steps.join('')}`);
</script>

<svg viewBox="{-MARGIN} -8 {WIDTH + MARGIN} {HEIGHT + 16}" role="img">
  <title>From {values[0]} to {values.at(-1)}</title>
  <path class="area" d="{line}V{HEIGHT}H0Z" />
  <path d={line} />
  {#each [low, high] as value (value)}<text x="-6" y={y(value) + 4}>{value}</text>{/each}
</svg>

<style>
  svg {
    max-width: 26em;
  }
  path {
    fill: none;
    stroke: var(--color-purple);
    stroke-width: 2;
  }
  .area {
    fill: var(--color-purple);
    stroke: none;
    opacity: 0.15;
  }
  text {
    fill: var(--text-muted);
    font-size: 11px;
    text-anchor: end;
  }
</style>
