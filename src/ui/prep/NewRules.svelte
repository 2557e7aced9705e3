<script lang="ts">
  import { useHost } from '../host';
  import type { Board } from '../intrigue/board';
  import Alert from '../parts/Alert.svelte';

  let { scene, send, session }: Board = $props();
  const { live } = useHost();
  const rules = $derived(
    live.rules(live.homeOf(session.story().log ?? '', Object.keys(scene.notes.character))),
  );
</script>

{#if live.isReady() && rules !== scene.rules}
  <Alert tone="info">
    <div class="intrigue-row">
      <span class="intrigue-grow">Settings or homebrew have changed. This scene keeps the old rules.</span>
      <button onclick={() => send({ type: 'reloadRules', rules })}>Reload rules</button>
    </div>
  </Alert>
{/if}
