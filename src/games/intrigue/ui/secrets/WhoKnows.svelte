<script lang="ts">
  import FirstFew from '../../../../ui/parts/FirstFew.svelte';
  import { useHost } from '../../../../ui/host';
  import { labelledAs } from '../../../../ui/labelled';
  import { learnedIn } from '../../rules/lasting/knowledge';
  import { liveLearners } from './learners';
  import SecretRow from './SecretRow.svelte';

  let { near }: { near: string } = $props();
  const host = useHost();
  const secrets = $derived(
    learnedIn(liveLearners(host, near)).sort((a, b) => a.about.localeCompare(b.about)),
  );
</script>

{#if secrets.length}
  <section class="intrigue-card intrigue-stack" {@attach labelledAs('Who knows what')}>
    <h2>Who knows what</h2>
    <FirstFew items={secrets}>
      {#snippet row(known)}<SecretRow {known} named />{/snippet}
    </FirstFew>
  </section>
{/if}
