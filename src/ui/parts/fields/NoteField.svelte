<script lang="ts">
  import type { Ref } from '../../../engine/ref';
  import { useHost, type NoteQuery } from '../../host';
  import PickerField from './PickerField.svelte';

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

<PickerField {label} chosen={value ? host.live.name(value) : undefined} onclick={choose} />
