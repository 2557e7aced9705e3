<script lang="ts">
  import { sections } from '../../play/journal/log-sections';
  import type { ShellScene } from '../../play/scene/running-scene';
  import { labelledAs } from '../labelled';
  import Lines from '../parts/Lines.svelte';

  let { running }: { running: ShellScene } = $props();
  let shown = $state(3);
  const all = $derived(sections($running.history));
  // The newest comes first throughout, beside the controls.
  const recent = $derived([...all.entries()].slice(-shown).reverse());
</script>

<div class="intrigue-stack" role="log" {@attach labelledAs('Scene log')}>
  {#each recent as [number, { title, steps }] (number)}
    <section>
      <h3>{title ?? 'So far'}</h3>
      {#each [...steps.entries()].reverse() as [i, step] (i)}
        <Lines lines={step.lines} newestFirst={step.lines !== step.summary} />
      {/each}
    </section>
  {/each}
  {#if all.length > shown}<button onclick={() => (shown += 10)}>Show earlier</button>{/if}
</div>

<style>
  div {
    contain: layout;
  }
  section {
    content-visibility: auto;
    contain-intrinsic-size: auto 20em;
  }
</style>
