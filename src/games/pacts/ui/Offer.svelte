<script lang="ts">
  import { favorName, offerOf, type Negotiation } from '../rules/state';
  import type { Command } from '../rules/system';
  import { amount, OUTCOMES, perksOf } from '../rules/tables';
  import type { BoardProps } from '../../../ui/feature';
  import Choice from '../../../ui/parts/Choice.svelte';
  import Sum from '../../../ui/parts/fields/Sum.svelte';
  import TurnCard from '../../../ui/scene/TurnCard.svelte';

  let { scene, send, margin }: Omit<BoardProps<Negotiation, Command>, 'running'> & { margin: number } =
    $props();
  const { twisted, favor, volume, services } = $derived(offerOf(scene, margin));
  const verb = $derived(twisted ? 'Accept' : 'Sign');
</script>

<TurnCard text={twisted ? 'Failure: a twisted pact, or none' : `Success, margin ${margin}`}>
  <p>
    {twisted ? OUTCOMES.twisted.text : ''}
    The offering is <b>{favorName(favor)}</b>. {favor > scene.terms.favor ? 'Reword it above to match.' : ''}
  </p>
  <Sum
    label="Volume"
    total={volume}
    min={1}
    onoverride={(value) => send({ type: 'override', what: 'volume', value })}
  />
  <small>{perksOf(volume.value)}</small>
  <div class="intrigue-grid">
    {#each ['acts', 'time'] as const as service (service)}
      {const { left, measure } = $derived(services[service])}
      <Choice
        title="{verb} {measure === 'until paid' ? 'for service' : 'for'} {amount(left, measure)}"
        text={service === 'acts' ? 'An ongoing effect uses one a scene.' : 'Acts aren’t counted.'}
        next={service === 'acts'}
        onclick={() => send({ type: 'sign', service })}
      />
    {/each}
  </div>
  <div class="intrigue-row">
    <button onclick={() => send({ type: 'refuse', by: 'maker' })}>The pactmaker refuses</button>
    {#if twisted}<button onclick={() => send({ type: 'refuse', by: 'spirit' })}>
        The spirit refuses
      </button>{/if}
  </div>
</TurnCard>
