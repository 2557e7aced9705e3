<script lang="ts" module>
  /** Shared, since a GM fills in several people of one rank in a row. */
  let rank = $state('regular');
</script>

<script lang="ts">
  import { inWords } from '../../../../engine/note-schema';
  import { labelledAs } from '../../../../ui/labelled';
  import Select from '../../../../ui/parts/fields/Select.svelte';
  import type { Role } from '../../cast/archetypes';
  import { RANKS } from '../../rules/archetypes';
  import { numbersOf } from './archetypes';

  let { roles, now, onpick }: { roles: Role[]; now?: string; onpick: (name: string) => unknown } = $props();
  const ranks = RANKS.map(({ name }) => ({ label: inWords(name), value: name }));
</script>

<div class="intrigue-row tight" role="group" {@attach labelledAs('Archetypes')}>
  <div><Select label="Rank" bare options={ranks} value={rank} onchange={(chosen) => (rank = chosen)} /></div>
  {#each roles.filter((role) => role.rank === rank) as { name, archetype, stats } (name)}
    <button type="button" title={numbersOf(stats)} aria-pressed={name === now} onclick={() => onpick(name)}>
      {archetype}
    </button>
  {/each}
</div>
