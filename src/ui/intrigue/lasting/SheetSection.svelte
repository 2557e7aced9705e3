<script lang="ts">
  import { lastingEdit } from '../../../play/intrigue/cast';
  import { character, SECRETS } from '../../../rules/intrigue/character';
  import type { LastingCommand } from '../../../rules/intrigue/lasting';
  import { recorder, type Line } from '../../../rules/log';
  import { inWords } from '../../../rules/properties';
  import { useHost } from '../../host';
  import Alert from '../../parts/Alert.svelte';
  import Lines from '../../parts/Lines.svelte';
  import { insist } from './insist';
  import Lasting from './Lasting.svelte';

  let { path }: { path: string } = $props();
  const host = useHost();
  const sheet = $derived(host.live.note(character, path)?.sheet);
  const book = $derived(host.live.rulebook(path));
  const secrets = $derived(SECRETS.filter((secret) => sheet?.[secret].length));
  /** There is no log outside a scene, so what the rules said is shown here. */
  let told = $state.raw<Line[]>([]);

  async function run(title: string, command: LastingCommand) {
    const people = 'with' in command ? [command.who, command.with] : [path];
    const cast = Object.fromEntries(
      people.flatMap((ref) => {
        const note = host.desk.catalogue.note(character, ref);
        return note ? [[ref, note.sheet]] : [];
      }),
    );
    const allowed = await insist(host, cast, book, command);
    if (!allowed) return;
    const edit = lastingEdit(host.desk, title, Object.keys(cast), allowed);
    const said = recorder();
    if (await host.edit({ ...edit, change: (open) => edit.change(open, said) })) told = said.lines;
  }
</script>

{#if sheet}
  <Lasting who={path} {sheet} {book} {run} />
  {#if told.length}<Alert tone="info"><div><Lines lines={told} /></div></Alert>{/if}
  {#if secrets.length}
    <details>
      <summary>The GM’s secrets</summary>
      {#each secrets as secret (secret)}<div>
          <small>{inWords(secret)}:</small>
          {sheet[secret].join('; ')}
        </div>{/each}
    </details>
  {/if}
{/if}
