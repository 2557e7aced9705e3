<script lang="ts">
  import { hearsay } from '../../rules/arbitration/sheets';
  import { inWords, text } from '../../rules/properties';
  import { refuse } from '../../rules/system';
  import { blockOptions } from '../block-options';
  import { editNote } from '../edit-note';
  import type { BlockProps } from '../feature';
  import { useHost } from '../host';
  import Form from '../parts/Form.svelte';
  import Mistakes from '../parts/Mistakes.svelte';
  import TextField from '../parts/TextField.svelte';
  import Rumours from './Rumours.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { hex: text() }, { source, path }));
  const fields = ['hex', 'rumour', 'truth'] as const;
  let typed = $state({ hex: '', rumour: '', truth: '' });

  async function add() {
    const { truth, hex } = typed;
    const rumour = typed.rumour.trim();
    const saved = await editNote(host, hearsay, path, 'Added a rumour', ({ rumours }) => {
      if (Object.hasOwn(rumours, rumour)) refuse('This note already has that rumour.');
      rumours[rumour] = { rumour, hex: hex || read.options.hex, truth, known_by: [], face_up: false };
    });
    if (saved) typed = { hex, rumour: '', truth: '' };
  }
</script>

<div class="intrigue-card intrigue-stack">
  <Mistakes {read} {path} />
  <Rumours near={path} hex={read.options.hex} />
  <Form label="Add" disabled={!typed.rumour.trim()} onsubmit={add}>
    {#each fields as field (field)}<TextField label={inWords(field)} bind:value={typed[field]} />{/each}
  </Form>
</div>
