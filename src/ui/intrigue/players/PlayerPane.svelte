<script lang="ts">
  import type { IntrigueSession } from '../../../play/intrigue/cast';
  import { character } from '../../../rules/intrigue/character';
  import { playerView } from '../../../rules/intrigue/views/players';
  import type { PaneProps } from '../../feature';
  import { useHost } from '../../host';
  import { knownToPlayers } from './known';
  import PlayerScreen from './PlayerScreen.svelte';

  let { place }: PaneProps = $props();
  const host = useHost();

  const session = $derived.by(() => {
    const open = host.live.scenes().open.filter(({ system }) => system.id === 'intrigue');
    // Never another scene than the one asked for: the GM may be preparing it.
    return open.find(({ story }) => story().id === place.scene) as IntrigueSession | undefined;
  });

  const view = $derived.by(() => {
    if (!$session) return undefined;
    const { story, state } = $session;
    host.live.follow(character.id);
    const { aliases, words } = knownToPlayers(host.desk, story);
    const [first, second] = state.sideNames;
    return playerView({ ...state, aliases, sideNames: [words(first), words(second)] });
  });
</script>

{#if view}
  <PlayerScreen {view} />
{:else}
  <p class="intrigue-muted">No scene is on show. Choose “Open the player view” in a scene’s menu.</p>
{/if}
