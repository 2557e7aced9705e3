<script lang="ts">
  import { rumourNote } from '../rules/notes';
  import { inWords, text } from '../../../engine/note-schema';
  import { refuse } from '../../../engine/system';
  import { blockOptions } from '../../../ui/block-options';
  import { editNote } from '../../../ui/edit-note';
  import type { BlockProps } from '../../../ui/feature';
  import { useHost } from '../../../ui/host';
  import Form from '../../../ui/parts/fields/Form.svelte';
  import Mistakes from '../../../ui/parts/notes/Mistakes.svelte';
  import TextField from '../../../ui/parts/fields/TextField.svelte';
  import Rumours from './Rumours.svelte';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const read = $derived(blockOptions(host, { hex: text() }, { source, path }));
  const fields = ['hex', 'rumour', 'truth'] as const;
  let typed = $state({ hex: '', rumour: '', truth: '' });

  async function add() {
    const { truth, hex } = typed;
    const rumour = typed.rumour.trim();
    const saved = await editNote(host, rumourNote, path, 'Added a rumour', ({ rumours }) => {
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
