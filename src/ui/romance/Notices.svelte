<script lang="ts">
  import type { Part } from '../../rules/log';
  import Alert from '../parts/Alert.svelte';
  import Words from '../parts/Words.svelte';

  let { notices, tone = 'warning' }: { notices: Part[][]; tone?: 'warning' | 'info' } = $props();
</script>

{#each notices as parts, i (i)}<Alert {tone}><span><Words {parts} /></span></Alert>{/each}
