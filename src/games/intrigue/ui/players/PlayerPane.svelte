<script lang="ts">
  import type { RunningIntrigue } from '../../play/cast';
  import { character } from '../../rules/notes';
  import { playerView } from '../../rules/views/players';
  import type { PaneProps } from '../../../../ui/feature';
  import { useHost } from '../../../../ui/host';
  import { knownToPlayers } from './known';
  import PlayerScreen from './PlayerScreen.svelte';

  let { place }: PaneProps = $props();
  const host = useHost();

  const running = $derived.by(() => {
    const open = host.live.scenes().open.filter(({ system }) => system.id === 'intrigue');
    // Never another scene than the one asked for: the GM may be preparing it.
    return open.find(({ history }) => history().id === place.scene) as RunningIntrigue | undefined;
  });

  const view = $derived.by(() => {
    if (!$running) return undefined;
    const { history, state } = $running;
    host.live.follow(character.id);
    const { aliases, words } = knownToPlayers(host, history);
    const [first, second] = state.sideNames;
    return playerView({ ...state, aliases, sideNames: [words(first), words(second)] });
  });
</script>

{#if view}
  <PlayerScreen {view} />
{:else}
  <p class="intrigue-muted">No scene is on show. Choose “Open the player view” in a scene’s menu.</p>
{/if}
