<script lang="ts">
  import type { Stroke } from './curves';
  import { themed } from './looks';

  let { strokes }: { strokes: Stroke[] } = $props();
</script>

{#each strokes as { title, colour, width, dashes, paths, heads } (title + width)}
  <g style:color={themed(colour)}>
    <path class="line" d={paths} stroke-width={width} stroke-dasharray={dashes} /><path d={heads} />
  </g>
{/each}

<style>
  g {
    fill: currentColor;
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
