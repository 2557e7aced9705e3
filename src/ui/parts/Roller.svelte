<script lang="ts">
  import { fairDice, rollFaces } from '../../dice/random';
  import { plural } from '../../rules/log';
  import Alert from './Alert.svelte';
  import Icon from './Icon.svelte';

  /** Screen dice, or the faces of real ones. */
  interface Props {
    count: number;
    sides?: number;
    label?: string;
    onfaces: (faces: number[]) => void;
    /** Lets the GM type the outcome instead, such as "Successes" or "Margin". */
    result?: { label: string; min?: number; max?: number; onresult: (value: number) => void };
    /** A second roller on the screen is set back. */
    quiet?: boolean;
  }

  let { count, sides = 6, label, onfaces, result, quiet }: Props = $props();
  let typed = $state('');
  let outcome = $state<number | null>(null);
  let mistake = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // One digit a die needs no spaces.
    const faces = (typed.normalize('NFKC').match(sides < 10 ? /[^\s,;]/g : /[^\s,;]+/g) ?? []).map(Number);
    if (!faces.length && outcome !== null) result?.onresult(outcome);
    else if (faces.length === count && faces.every((face) => face >= 1 && face <= sides)) onfaces(faces);
    else
      return void (mistake = `Type ${plural(count, 'face')} from 1 to ${sides}. This has ${faces.length}.`);
    [typed, outcome, mistake] = ['', null, ''];
  }
</script>

<form class="intrigue-stack" onsubmit={submit}>
  <button
    type="button"
    class={{ 'mod-cta': !quiet }}
    data-next={quiet ? undefined : ''}
    onclick={() => onfaces(rollFaces(fairDice, count, sides))}
  >
    <Icon name="dices" />{label ?? `Roll ${plural(count, 'die', 'dice')}`}
  </button>
  <div class="intrigue-row end nowrap">
    <label class="intrigue-field">
      <span>Real dice</span>
      <input
        type="text"
        inputmode="numeric"
        autocomplete="off"
        placeholder={plural(count, 'face')}
        bind:value={typed}
      />
    </label>
    {#if result}
      <label class="intrigue-field narrow">
        <span>{result.label}</span>
        <input type="number" step="1" min={result.min} max={result.max} bind:value={outcome} />
      </label>
    {/if}
    <button type="submit" disabled={!typed && outcome === null}>Use</button>
  </div>
  {#if mistake}<Alert>{mistake}</Alert>{/if}
</form>

<style>
  /* The label may hold a long name. */
  form > button {
    height: auto;
    min-height: var(--input-height);
    white-space: normal;
  }
</style>
