<script lang="ts">
  import type { Session } from '../../play/session';
  import { plural } from '../../rules/log';
  import { nameOf } from '../../rules/ref';
  import type { PaneProps } from '../feature';
  import { useHost } from '../host';
  import Choice from '../parts/Choice.svelte';
  import Icon from '../parts/Icon.svelte';
  import MenuButton from '../parts/MenuButton.svelte';
  import { closingItems } from './closing';
  import { gameOf, placeOf } from './navigate';

  let { session, go }: { session: Session; go: PaneProps['go'] } = $props();
  const host = useHost();
  const { story, state, over, hold, brokeOff } = $derived($session);

  const status = $derived.by(() => {
    // Two journals of one scene share a title, and the GM has to choose between them.
    if (hold)
      return `Read-only: ${plural(story.done.length, 'step')} in ${nameOf(session.journal.path() ?? '')}`;
    if (brokeOff) return 'A save is unfinished';
    return over ? 'Ended' : session.system.needs(state);
  });
</script>

<div class="intrigue-row nowrap">
  <Choice title={story.title} text={status} onclick={() => go(placeOf(session))}>
    {#snippet lead()}<Icon name={gameOf(host, story.system)?.icon ?? 'save'} />{/snippet}
  </Choice>
  <MenuButton label="Close or abandon {story.title}" items={() => closingItems(host, session)} />
</div>
