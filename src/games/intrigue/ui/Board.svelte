<script lang="ts">
  import { stage } from '../rules/views/roster';
  import { promptView, turnView } from '../rules/views/turn';
  import type { Ref } from '../../../engine/ref';
  import NewRules from './prep/NewRules.svelte';
  import Outlook from './prep/Outlook.svelte';
  import { useHost } from '../../../ui/host';
  import type { Board } from './board';
  import Roster from './roster/Roster.svelte';
  import Stage from './Stage.svelte';
  import Choosing from './turn/Choosing.svelte';
  import Prompt from './turn/Prompt.svelte';
  import StandingOffer from './turn/StandingOffer.svelte';
  import Turn from './turn/Turn.svelte';

  let { scene, send, running }: Board = $props();
  const host = useHost();
  const view = $derived(stage(scene));
  const prompt = $derived(promptView(scene));
  const turn = $derived(turnView(scene));
  const turns = $derived(scene.turns);

  /** Someone whom the GM has called on out of order. It lapses with the turn. */
  let called = $state<{ ref: Ref; turns: number; defends: boolean }>();
  const call = $derived(
    called?.turns === turns && scene.seats.some(({ ref }) => ref === called?.ref) ? called : undefined,
  );
  const actor = $derived(turn?.actor ?? call?.ref ?? view.up);

  const asking = $derived(prompt?.title);
  let board: HTMLElement;

  // The cards are at the top, and the GM may be far down a long roster or set-up.
  $effect(() => {
    void [call, asking];
    board.closest('.view-content')?.scrollTo(0, 0);
  });

  /** A turn that is only declared gives way. */
  function callOn(ref: Ref, defends = false) {
    if (turn?.roll) host.notify('The dice are down. Confirm or cancel that turn first.');
    else if (!turn || send({ type: 'cancel' })) called = { ref, turns, defends };
  }
</script>

<Stage {scene} {send} {view} />
<div class="play" bind:this={board}>
  <div class="intrigue-stack">
    {#if prompt}<Prompt {scene} {prompt} {send} />{/if}
    {#if !prompt || prompt.kind === 'control'}
      {#if turn}
        <Turn {scene} {send} {turn} />
      {:else}
        {#key `${turns} ${call?.defends} ${actor}`}
          <Choosing {scene} {send} {actor} defends={call?.defends} {callOn} />
        {/key}
      {/if}
    {/if}
    {#each view.offers as offer (offer.id)}<StandingOffer {offer} {send} />{/each}
  </div>
  <Roster {scene} {send} {running} {actor} {callOn} />
</div>
<NewRules {scene} {send} {running} />
<Outlook {scene} />

<style>
  .play {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--size-4-3);
  }
  @container (min-width: 540px) {
    .play {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
