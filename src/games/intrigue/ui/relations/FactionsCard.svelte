<script lang="ts">
  import { useHost } from '../../../../ui/host';
  import { labelledAs } from '../../../../ui/labelled';
  import { character } from '../../rules/notes';
  import { liveFactions } from '../live';
  import Factions from './Factions.svelte';

  /** The campaign pane's card, once anyone there has a faction. */
  let { near }: { near: string } = $props();
  const host = useHost();
  const isUsed = $derived.by(() => {
    const { valuesOf } = liveFactions(host);
    return host.live.all(character, near).some(({ path }) => valuesOf(path).length);
  });
</script>

{#if isUsed}
  <section class="intrigue-card intrigue-stack" {@attach labelledAs('Factions')}>
    <h2>Factions</h2>
    <Factions query={{ near }} />
  </section>
{/if}
