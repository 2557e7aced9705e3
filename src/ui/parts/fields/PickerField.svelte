<script lang="ts">
  import Icon from '../Icon.svelte';

  /** A field whose value is chosen by searching. */
  interface Props {
    label: string;
    chosen: string | undefined;
    bare?: boolean;
    onclick: () => void;
  }

  let { label, chosen, bare, onclick }: Props = $props();
</script>

<div class="intrigue-field">
  <span class={{ 'intrigue-unseen': bare }}>{label}</span>
  <button type="button" aria-label="{label}: {chosen ?? 'choose'}" {onclick}>
    <span class="intrigue-grow intrigue-clip">{chosen ?? 'Choose…'}</span>
    <Icon name="search" />
  </button>
</div>

<style>
  button {
    text-align: start;
  }
</style>
