<script lang="ts">
  import type { Stroke } from './drawing';

  let { strokes }: { strokes: Stroke[] } = $props();
</script>

{#each strokes as { look, width, lines, heads } (look + width)}
  <g class={look}><path class="line" d={lines} stroke-width={width} /><path d={heads} /></g>
{/each}

<style>
  g {
    color: var(--color-purple);
    fill: currentColor;
  }
  .line {
    fill: none;
    stroke: currentColor;
  }
  .strained {
    color: var(--text-error);
    stroke-dasharray: 8 5;
  }
  .leverage {
    color: var(--text-warning);
    stroke-dasharray: 0.1 5;
    stroke-linecap: round;
  }
</style>
