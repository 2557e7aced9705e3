<script lang="ts">
  import { useHost } from '../host';
  import { gamesOn, playFrom } from '../scene/navigate';

  /** Starts or resumes a game from a block, unless that game is switched off. */
  let { game, from, label = 'Run this scene' }: { game: string; from: string; label?: string } = $props();
  const host = useHost();
</script>

{#if gamesOn(host).some(({ system }) => system.id === game)}
  <div><button class="mod-cta" onclick={() => playFrom(host, game, from)}>{label}</button></div>
{/if}
