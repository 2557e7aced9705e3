<script lang="ts">
  import Die from './Die.svelte';

  let { faces, hitsOn = Infinity, large }: { faces: number[]; hitsOn?: number; large?: boolean } = $props();
</script>

<span class={['intrigue-dice', { large }]}>
  {#each faces as face, i (i)}<Die {face} hit={face >= hitsOn} />{/each}
</span>
