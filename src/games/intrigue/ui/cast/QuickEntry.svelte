<script lang="ts">
  import { plural } from '../../../../engine/log';
  import type { Ref } from '../../../../engine/ref';
  import { refusalOf } from '../../../../engine/system';
  import { useHost } from '../../../../ui/host';
  import { typedName } from '../../cast/names';
  import {
    aliasBonds,
    nameBegun,
    peopleLike,
    readTies,
    tiesEdit,
    type QuickTie,
  } from '../../cast/quick-entry';
  import { character } from '../../rules/notes';
  import Preview from './Preview.svelte';

  /** With an `owner`, a line may start with its arrow. */
  let { near, owner }: { near: string; owner?: Ref } = $props();
  const host = useHost();
  const id = $props.id();
  const SUGGESTED = 5;
  let input: HTMLInputElement;
  let line = $state('');
  let marked = $state(0);
  let isRefused = $state(false);
  let pasted = $state.raw<string[]>();

  const cast = $derived(
    host.live
      .all(character, near)
      .map(({ path }) => path)
      .sort(),
  );

  function read(text: string) {
    let ties: QuickTie[] = [];
    const refusal = refusalOf(() => (ties = readTies(host, text, { near, cast, owner })));
    return { ties, refusal };
  }

  const wordsOf = (ties: QuickTie[]) => ties.map(({ words }) => words).join('. ');
  const meant = $derived(line.trim() ? read(line) : undefined);
  const naming = $derived(nameBegun(line));
  const names = $derived.by(() => {
    if (!naming?.begun) return [];
    const all = peopleLike(naming.begun, cast)
      .slice(0, SUGGESTED)
      .map((ref) => typedName(host, ref));
    return line.endsWith(' ') && all.includes(naming.begun) ? [] : all;
  });

  function type(text: string) {
    [line, marked, isRefused] = [text, 0, false];
  }

  function complete(name: string) {
    type(`${naming?.before}${name} ${naming?.isFirst ? '> ' : ''}`);
    input.focus();
  }

  async function save(title: string, ties: QuickTie[]): Promise<boolean> {
    const isSaved = await host.edit(tiesEdit(host, title, ties));
    if (isSaved) void host.attempt(() => aliasBonds(host, ties));
    return isSaved;
  }

  async function add() {
    const [typed, ties = []] = [line, meant?.ties];
    isRefused = Boolean(meant?.refusal);
    if (!ties.length) return;
    // The next line can be typed while this one is saved.
    type('');
    if (!(await save(wordsOf(ties), ties)) && !line) type(typed);
  }

  function onkeydown(event: KeyboardEvent) {
    const name = names[marked];
    const step = { ArrowDown: 1, ArrowUp: names.length - 1 }[event.key];
    if (event.isComposing) return;
    if (name && step !== undefined) marked = (marked + step) % names.length;
    else if (name && event.key === 'Tab' && !event.shiftKey) complete(name);
    else if (name && event.key === 'Enter' && (marked || meant?.refusal)) complete(name);
    else if (event.key === 'Enter') void add();
    else if (event.key === 'Escape' && line) type('');
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onpaste(event: ClipboardEvent) {
    const lines = event.clipboardData?.getData('text/plain').match(/\S.*/g) ?? [];
    event.stopPropagation();
    if (lines.length < 2) return;
    event.preventDefault();
    pasted = lines;
  }

  function close(ties: QuickTie[]) {
    pasted = undefined;
    input.focus();
    if (ties.length) void save(`${plural(ties.length, 'tie')} added`, ties);
  }
</script>

<div class="intrigue-stack tight">
  <label class="intrigue-field">
    <span>Add a Bond or token</span>
    <input
      bind:this={input}
      type="text"
      role="combobox"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="enter"
      placeholder={owner
        ? '> Corvin 3, or > Corvin: a secret'
        : 'Isolde > Corvin 3, or Isolde > Corvin: a secret'}
      aria-expanded={names.length > 0}
      aria-controls="{id}-names"
      aria-activedescendant={names.length ? `${id}-${marked}` : undefined}
      aria-invalid={isRefused}
      bind:value={() => line, type}
      {onkeydown}
      {onpaste}
    />
  </label>
  <div class="intrigue-row tight hints">
    <div
      id="{id}-names"
      class="intrigue-row tight"
      role="listbox"
      title="Tab takes the name"
      hidden={!names.length}
    >
      {#each names as name, i (name)}
        <button
          id="{id}-{i}"
          type="button"
          role="option"
          tabindex="-1"
          class={['intrigue-chip', { accent: i === marked }]}
          aria-selected={i === marked}
          onclick={() => complete(name)}
        >
          {name}
        </button>
      {/each}
    </div>
    <small role="status" class={{ isRefused }}>
      {isRefused ? meant?.refusal : meant?.ties.length ? `Enter: ${wordsOf(meant.ties)}` : ''}
    </small>
  </div>
  {#if pasted}
    {const lines = $derived((pasted ?? []).map((text) => ({ text, ...read(text) })))}
    {const ties = $derived(lines.flatMap((each) => each.ties))}
    <Preview
      action={ties.length ? `Add ${plural(ties.length, 'tie')}` : ''}
      mistakes={lines.flatMap(({ text, refusal }) => (refusal ? `“${text}”: ${refusal}` : []))}
      onaccept={() => close(ties)}
      oncancel={() => close([])}
    >
      <div>
        {#each ties as { words }, i (i)}<div>{words}</div>{/each}
      </div>
    </Preview>
  {/if}
</div>

<style>
  .hints {
    min-height: 1.5em;
  }
  div[hidden] {
    display: none;
  }
  small.isRefused {
    color: var(--text-error);
  }
</style>
