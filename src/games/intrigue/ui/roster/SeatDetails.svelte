<script lang="ts">
  import { bringIn } from '../../play/cast';
  import type { Draft } from '../../rules/lasting/questions';
  import { rulebook } from '../../rules/rulebook';
  import { findSeat, playOf, sheetOf } from '../../rules/state';
  import { sheetNumbers } from '../../rules/stats';
  import type { SeatView } from '../../rules/views/roster';
  import { secretsView } from '../../rules/views/secrets';
  import { itemise } from '../../../../engine/total';
  import { useHost } from '../../../../ui/host';
  import NumberField from '../../../../ui/parts/fields/NumberField.svelte';
  import { complete } from '../ask';
  import type { Board } from '../board';
  import Lasting from '../lasting/Lasting.svelte';
  import Secret from '../turn/Secret.svelte';

  let { scene, send, running, seat }: Board & { seat: SeatView } = $props();
  const host = useHost();
  const who = $derived(seat.ref);
  const sheet = $derived(sheetOf(playOf(scene), who));
  const book = $derived(rulebook(scene.rules));
  const { defenses } = $derived(sheetNumbers(sheet, book));

  async function run(_title: string, draft: Draft) {
    if (draft.with) await bringIn(host, running, draft.with);
    const command = await complete(host, playOf(scene), draft);
    if (command) send(command);
  }
</script>

<div class="intrigue-card intrigue-stack">
  <div class="intrigue-row">
    <NumberField
      label="Slights"
      value={seat.slights}
      min={0}
      onchange={(slights) => send({ type: 'setSlights', who, slights: slights ?? 0 })}
    />
    <NumberField
      label="Base Face, this scene"
      value={findSeat(playOf(scene), who)?.face ?? seat.baseFace?.value}
      min={1}
      onchange={(face) => send({ type: 'setFace', who, face })}
    />
  </div>
  <div class="intrigue-row tight">
    <small>DC against</small>
    {#each book.approachesTo('engage') as { id, name } (id)}
      {const dc = $derived(defenses[id])}
      <span class="intrigue-chip" title={dc && itemise(dc)}>{name} <b>{dc?.value ?? '?'}</b></span>
    {/each}
  </div>
  <Secret {...secretsView(playOf(scene), who)} {send} />
  <Lasting {who} {sheet} {book} {run} />
</div>
