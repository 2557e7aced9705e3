<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
    children: Snippet;
  }

  let { checked, disabled, onchange, children }: Props = $props();

  function toggle({ currentTarget: box }: { currentTarget: HTMLInputElement }) {
    onchange(box.checked);
    // The change may have been refused.
    box.checked = checked;
  }
</script>

<label class="intrigue-check">
  <input type="checkbox" {checked} {disabled} onchange={toggle} />
  <span>{@render children()}</span>
</label>
