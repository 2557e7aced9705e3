<script lang="ts">
  import WhoKnows from './secrets/WhoKnows.svelte';
  import FactionsCard from './relations/FactionsCard.svelte';

  let { near }: { near: string } = $props();
</script>

<FactionsCard {near} />
<WhoKnows {near} />
