<script lang="ts">
  import type { Session } from '../../play/session';
  import type { PaneProps } from '../feature';
  import { useHost } from '../host';
  import Choice from '../parts/Choice.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { closingItems } from './closing';
  import { gameOf, placeOf } from './navigate';

  let { session, go }: { session: Session; go: PaneProps['go'] } = $props();
  const host = useHost();
  const { story, state, over, hold, saving } = $derived($session);

  const status = $derived.by(() => {
    if (hold) return 'Read-only';
    if ($session.story.intent && !saving) return 'A save is unfinished';
    return over ? 'Ended' : session.system.needs(state);
  });
</script>

<div class="intrigue-row nowrap">
  <Choice title={story.title} text={status} onclick={() => go(placeOf(session))}>
    {#snippet lead()}<Icon name={gameOf(host, story.system)?.icon ?? 'save'} />{/snippet}
  </Choice>
  <IconButton
    icon="ellipsis-vertical"
    label="Close or abandon {story.title}"
    onclick={(event) => host.menu(event, closingItems(host, session))}
  />
</div>
