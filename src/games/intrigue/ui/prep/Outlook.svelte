<script lang="ts">
  import type { Scene } from '../../rules/state';
  import { SIDES } from '../board';
  import Forecast from './Forecast.svelte';
  import Matchups from './Matchups.svelte';

  /** Nothing reads `scene`, or works anything out, until a part is opened. */
  let { scene }: { scene: Scene } = $props();
  let matchupsOpen = $state(false);
  let forecastOpen = $state(false);
  const sides = $derived(
    SIDES.map((side) => scene.seats.flatMap((seat) => (seat.side === side ? seat.ref : []))),
  );
</script>

<div>
  <details ontoggle={({ currentTarget }) => (matchupsOpen = currentTarget.open)}>
    <summary>Matchups</summary>
    {#if matchupsOpen}<div class="intrigue-stack"><Matchups {sides} sceneOf={() => scene} /></div>{/if}
  </details>
  <details ontoggle={({ currentTarget }) => (forecastOpen = currentTarget.open)}>
    <summary>Forecast</summary>
    {#if forecastOpen}<div class="intrigue-stack"><Forecast {scene} /></div>{/if}
  </details>
</div>
