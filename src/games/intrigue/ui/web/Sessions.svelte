<script lang="ts">
  import { sessionNote } from '../../../../play/record/sessions';
  import { useHost } from '../../../../ui/host';
  import IconButton from '../../../../ui/parts/IconButton.svelte';

  /** Steps through a campaign's sessions. `before` is the number of the first whose changes are left out. */
  let { near, before = $bindable() }: { near: string; before?: number } = $props();
  const host = useHost();
  const numbers = $derived.by(() => {
    host.live.follow(sessionNote.id);
    return [...new Set(host.record.sessions(near).map(({ number }) => number))];
  });
  const step = $derived(numbers.filter((number) => number < (before ?? Infinity)).length);
  const words = $derived(
    step === numbers.length
      ? 'Now'
      : step
        ? `After session ${numbers[step - 1]}`
        : `Before session ${numbers[0]}`,
  );
  const go = (to: number) => (before = numbers[Math.max(0, to)]);
</script>

{#if numbers.length}
  <div class="intrigue-row tight nowrap">
    <IconButton icon="step-back" label="A session earlier" repeats onclick={() => go(step - 1)} />
    <input
      class="slider intrigue-grow"
      type="range"
      aria-label="Session"
      aria-valuetext={words}
      max={numbers.length}
      bind:value={() => step, go}
    />
    <IconButton icon="step-forward" label="A session later" repeats onclick={() => go(step + 1)} />
    <span class={['intrigue-chip', { accent: step < numbers.length }]} role="status">{words}</span>
  </div>
{/if}

<style>
  input {
    max-width: 16rem;
  }
</style>
