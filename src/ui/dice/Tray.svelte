<script lang="ts" module>
  interface Rolled {
    expression: string;
    result: string;
    note: () => string;
    logged?: boolean;
  }

  const KEPT = 50;
  const QUICK = ['d6', '2d6', 'd20', 'd%', 'pool 6'];
  /** Newest first. It outlives the pane, but not the app. */
  let history: Rolled[] = $state([]);
</script>

<script lang="ts">
  import { DiceError } from '../../dice/error';
  import { expressionIn, tidyCode } from '../../notes/rolls/find-rolls';
  import type { PaneProps } from '../feature';
  import { useHost } from '../host';
  import { labelledAs } from '../labelled';
  import IconButton from '../parts/IconButton.svelte';
  import NoteField from '../parts/fields/NoteField.svelte';
  import TextField from '../parts/fields/TextField.svelte';
  import { liveScope, tryOdds, tryRoll, tryStats } from './inspect';
  import { logRoll } from './log-roll';
  import Mistake from './Mistake.svelte';
  import Odds from './Odds.svelte';
  import Result from './Result.svelte';
  import { charactersOf } from '../feature';

  let { place, go }: PaneProps = $props();
  const host = useHost();
  let typed = $state('');
  let refused: { expression: string; mistake: DiceError } | undefined = $state();
  const note = $derived(place.note ?? host.activeNote());
  const code = $derived(tidyCode(typed.replaceAll('`', '')));
  const wanted = $derived(expressionIn(code) ?? code);
  const isValid = $derived(!(tryStats(wanted, liveScope(host, note)) instanceof DiceError));

  function roll(expression: string, from = note) {
    const result = tryRoll(expression, liveScope(host, from));
    refused = result instanceof DiceError ? { expression, mistake: result } : undefined;
    if (typeof result === 'string')
      history = [{ expression, result, note: host.followNote(from) }, ...history.slice(0, KEPT - 1)];
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    roll(wanted);
  }

  async function log(rolled: Rolled) {
    rolled.logged = true;
    rolled.logged = await logRoll(host, { ...rolled, note: rolled.note() });
  }
</script>

<div class="intrigue-stack intrigue-page">
  <form class="intrigue-row end nowrap" onsubmit={submit} oninput={() => (refused = undefined)}>
    <TextField label="Dice" placeholder="2d6 + presence" bind:value={typed} />
    <button class="mod-cta">Roll</button>
  </form>
  <div class="intrigue-row tight">
    {#each QUICK as quick (quick)}<button type="button" onclick={() => roll(quick)}>{quick}</button>{/each}
  </div>
  <div class="intrigue-row end nowrap">
    <NoteField
      label={place.note ? 'Stats from' : 'Stats from the open note'}
      value={note}
      query={{ placeholder: 'Whose stats?', kind: charactersOf(host.features)?.kind, near: note }}
      onchange={(picked) => go({ note: picked })}
    />
    {#if place.note}<IconButton icon="x" label="Use the open note" onclick={() => go({})} />{/if}
  </div>
  {#if refused}<div role="alert"><Mistake {...refused} /></div>{/if}
  {#if isValid}
    <details>
      <summary>Odds</summary>
      <Odds odds={tryOdds(wanted, liveScope(host, note))} />
    </details>
  {/if}
  <div class="intrigue-stack" role="log" {@attach labelledAs('Rolls')}>
    {#each history as rolled, i (rolled)}
      <div class={['intrigue-card intrigue-row nowrap tight', { active: !i }]}>
        <div class="intrigue-grow intrigue-stack tight">
          <small>{rolled.expression}</small>
          <Result expression={rolled.expression} result={rolled.result} />
        </div>
        <IconButton icon="dices" label="Roll again" onclick={() => roll(rolled.expression, rolled.note())} />
        <IconButton
          icon={rolled.logged ? 'check' : 'scroll-text'}
          label={rolled.logged ? 'In the log' : 'Add to the log'}
          onclick={() => rolled.logged || log(rolled)}
        />
      </div>
    {:else}
      <p class="intrigue-muted">Type a roll and press Enter. Your last {KEPT} rolls stay here.</p>
    {/each}
  </div>
</div>
