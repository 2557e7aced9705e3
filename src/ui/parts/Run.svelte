<script lang="ts">
  import type { ShellScene } from '../../play/scene/running-scene';
  import { useHost } from '../host';
  import { gamesOn, playFrom } from '../scene/navigate';

  /** Starts or resumes a game from a block, unless that game is switched off. */
  interface Props {
    game: string;
    from: string;
    /** The scene to resume, if the block knows it. */
    running?: ShellScene;
    label?: string;
  }

  let { game, from, running, label }: Props = $props();
  const host = useHost();
</script>

{#if gamesOn(host).some(({ system }) => system.id === game)}
  <div>
    <button class="mod-cta" onclick={() => playFrom(host, game, from, running)}>
      {label ?? (running ? 'Resume this scene' : 'Run this scene')}
    </button>
  </div>
{/if}
