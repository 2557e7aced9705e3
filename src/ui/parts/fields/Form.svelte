<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A row of fields and its button. It waits for `onsubmit`, so a second press can't pass the first. */
  interface Props {
    label: string;
    disabled?: boolean;
    /** The main action of its screen. */
    next?: boolean;
    onsubmit: () => unknown;
    children: Snippet;
  }

  let { label, disabled, next, onsubmit, children }: Props = $props();
  let busy = false;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await onsubmit();
    } finally {
      busy = false;
    }
  }
</script>

<form class="intrigue-row end" onsubmit={submit}>
  {@render children()}
  <button class={{ 'mod-cta': next }} data-next={next || undefined} {disabled}>{label}</button>
</form>
