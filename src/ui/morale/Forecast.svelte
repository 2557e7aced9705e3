<script lang="ts">
  import { messageOf } from '../../play/failure';
  import { forecast } from '../../rules/morale/checks';
  import type { Action, Conflict } from '../../rules/morale/state';
  import type { Ref } from '../../rules/ref';
  import { itemise } from '../../rules/total';
  import { useHost } from '../host';
  import Alert from '../parts/Alert.svelte';
  import Chance from '../parts/Chance.svelte';
  import { percent } from '../percent';

  let { scene, action, subject }: { scene: Conflict; action: Action; subject: Ref } = $props();
  const { live } = useHost();
  const seen = $derived.by(() => {
    try {
      return forecast(scene, action, subject);
    } catch (error) {
      return messageOf(error);
    }
  });
</script>

{#if typeof seen === 'string'}
  <Alert tone="info">{seen}</Alert>
{:else}
  <div class="intrigue-stack tight">
    <Chance label="{live.name(subject)}: {seen.target.value} or less" chance={seen.chance} />
    <small>{itemise(seen.target)}</small>
    <div class="intrigue-row" style:row-gap="0">
      {#each seen.outcomes as [outcome, chance] (outcome)}<small>
          <b>{percent(chance)}</b>
          {outcome}
        </small>{/each}
    </div>
  </div>
{/if}
