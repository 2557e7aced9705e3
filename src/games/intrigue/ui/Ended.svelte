<script lang="ts">
  import { character } from '../rules/notes';
  import { everyoneIn } from '../rules/state';
  import { isUnwritten, nameOf } from '../../../engine/ref';
  import { useHost } from '../../../ui/host';
  import type { Board } from './board';

  let { scene, running }: Board = $props();
  const host = useHost();
</script>

{#each everyoneIn(scene).filter(({ ref }) => isUnwritten(ref)) as { ref } (ref)}
  <div class="intrigue-card intrigue-row">
    <span class="intrigue-grow">{nameOf(ref)} has no note.</span>
    <button onclick={() => host.attempt(() => running.writeNote(character, ref))}>Save as a note</button>
  </div>
{/each}
