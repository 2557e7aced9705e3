<script lang="ts">
  import type { PaneProps } from '../../../../ui/feature';
  import Cast from './Cast.svelte';

  let { place, go }: PaneProps = $props();
  const near = $derived(place.near ?? '');
</script>

{#key near}<Cast query={{ near }} group={place.group} ongroup={(group) => go({ near, group })} />{/key}
