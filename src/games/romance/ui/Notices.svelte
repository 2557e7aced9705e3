<script lang="ts">
  import type { Part } from '../../../engine/log';
  import Alert from '../../../ui/parts/Alert.svelte';
  import Words from '../../../ui/parts/Words.svelte';

  let { notices, tone = 'warning' }: { notices: Part[][]; tone?: 'warning' | 'info' } = $props();
</script>

{#each notices as parts, i (i)}<Alert {tone}><span><Words {parts} /></span></Alert>{/each}
