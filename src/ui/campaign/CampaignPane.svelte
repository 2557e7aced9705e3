<script lang="ts">
  import type { PaneProps } from '../feature';
  import Campaign from './Campaign.svelte';
  import CampaignChooser from './CampaignChooser.svelte';

  let { place, go }: PaneProps = $props();
</script>

<CampaignChooser {place} {go}>
  {#snippet children(near)}<Campaign {near} />{/snippet}
</CampaignChooser>
