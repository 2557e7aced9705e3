<script lang="ts">
  import type { Ref } from '../../rules/ref';
  import { useHost, type NoteQuery } from '../host';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import NoteLink from './NoteLink.svelte';
  import Portrait from './Portrait.svelte';

  /** Chosen notes, each once, with a button that adds one. */
  interface Props {
    /** The button's words. */
    label: string;
    refs: Ref[];
    query: NoteQuery;
    onchange: (refs: Ref[]) => void;
  }

  let { label, refs, query, onchange }: Props = $props();
  const host = useHost();

  async function add() {
    const ref = await host.pickNote(query);
    if (ref && !refs.includes(ref)) onchange([...refs, ref]);
  }
</script>

{#each refs as ref (ref)}
  <div class="intrigue-row nowrap">
    <Portrait of={ref} />
    <span class="intrigue-grow"><NoteLink to={ref} /></span>
    <IconButton
      icon="x"
      label="Remove {host.live.name(ref)}"
      onclick={() => onchange(refs.filter((other) => other !== ref))}
    />
  </div>
{/each}
<button type="button" onclick={add}><Icon name="plus" />{label}</button>
