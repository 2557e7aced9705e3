<script lang="ts">
  import { setContext } from 'svelte';
  import type { PaneProps } from '../feature';
  import { useHost } from '../host';
  import IconButton from '../parts/IconButton.svelte';
  import Home from './Home.svelte';
  import { gameOf, sceneAt } from './navigate';
  import Running from './Running.svelte';

  let { place, go }: PaneProps = $props();
  const host = useHost();
  setContext<PaneProps['go']>('go', (to) => go(to));

  const running = $derived(sceneAt(host.live.scenes().open, place));
  const game = $derived(gameOf(host, place.game));
</script>

{#if running}
  {#key running}<Running {running} {go} />{/key}
{:else if game}
  <div class="intrigue-stack intrigue-page">
    <header class="intrigue-row nowrap">
      <IconButton icon="arrow-left" label="All scenes" onclick={() => go({ from: place.from })} />
      <h2 class="intrigue-grow">{game.start}</h2>
    </header>
    {#key place.opened}<game.Setup from={place.from ?? ''} />{/key}
  </div>
{:else}
  <Home from={place.from} {go} />
{/if}
