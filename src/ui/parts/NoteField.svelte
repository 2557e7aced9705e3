<script lang="ts">
  import type { Ref } from '../../rules/ref';
  import { useHost, type NoteQuery } from '../host';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    value: Ref | null | undefined;
    query: NoteQuery;
    onchange: (ref: Ref) => void;
  }

  let { label, value, query, onchange }: Props = $props();
  const host = useHost();

  async function choose() {
    const ref = await host.pickNote(query);
    if (ref) onchange(ref);
  }
</script>

<div class="intrigue-field">
  <span>{label}</span>
  <button type="button" aria-label="{label}: {value ? host.live.name(value) : 'choose'}" onclick={choose}>
    <span class="intrigue-grow intrigue-clip">{value ? host.live.name(value) : 'Choose…'}</span>
    <Icon name="search" />
  </button>
</div>

<style>
  button {
    text-align: start;
  }
</style>
