<script lang="ts">
  import type { PageSeat } from '../../play/players/page';
  import { useHost } from '../host';
  import Pips from '../parts/fields/Pips.svelte';
  import Avatar from '../parts/notes/Avatar.svelte';
  import { portraitUrl } from '../portrait';

  let { name, portrait, status, track, conditions = [], role }: PageSeat = $props();
  const host = useHost();
</script>

<div class={['intrigue-card intrigue-row nowrap seat', role]}>
  <Avatar {name} url={portrait && portraitUrl(host, portrait)} />
  <div class="intrigue-grow">
    <b>{name}</b>
    <div class="intrigue-row state">
      {#if track}<Pips {...track} boxes />{/if}
      {status}
      {#each conditions as condition, i (i)}<span class="intrigue-chip accent">{condition}</span>{/each}
    </div>
  </div>
</div>

<style>
  .seat {
    --avatar-size: 2.2em;
    --size-4-3: 0.8em;
    gap: 0.5em;
    padding: 0.3em 0.5em;
  }
  .state {
    --font-ui-smaller: 1em;
    gap: 0.1em 0.4em;
    font-size: 0.8em;
  }
  .acts {
    outline: 3px solid var(--color-purple);
  }
  .target {
    outline: 3px dashed var(--color-purple);
  }
</style>
