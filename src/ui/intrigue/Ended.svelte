<script lang="ts">
  import { character } from '../../rules/intrigue/character';
  import { everyoneIn } from '../../rules/intrigue/scene';
  import { isUnwritten, nameOf } from '../../rules/ref';
  import { useHost } from '../host';
  import type { Board } from './board';

  let { scene, session }: Board = $props();
  const host = useHost();
</script>

{#each everyoneIn(scene).filter(({ ref }) => isUnwritten(ref)) as { ref } (ref)}
  <div class="intrigue-card intrigue-row">
    <span class="intrigue-grow">{nameOf(ref)} has no note.</span>
    <button onclick={() => host.attempt(() => session.writeNote(character, ref))}>Save as a note</button>
  </div>
{/each}
