<script lang="ts">
  import { isEnded } from '../../rules/romance/sheets';
  import { UNION_AT } from '../../rules/romance/tables';
  import { useHost } from '../host';
  import NoteLink from '../parts/NoteLink.svelte';
  import Pips from '../parts/Pips.svelte';
  import { romancesOf } from './romances-of';

  let { path }: { path: string } = $props();
  const host = useHost();
  const romances = $derived(romancesOf(host, [path]).filter(({ sheet }) => !isEnded(sheet)));
</script>

{#if romances.length}<h3>Romances</h3>{/if}
{#each romances as { path, sheet } (path)}
  <div class="intrigue-row">
    <NoteLink to={path} />
    <Pips label="Devotion" value={sheet.devotion} max={Math.max(UNION_AT, sheet.devotion)} />
  </div>
{/each}
