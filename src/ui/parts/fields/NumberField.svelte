<script lang="ts">
  import { tick } from 'svelte';
  import { notWhole } from './typed-numbers';

  /** While it shows a mistake, nothing in its pane or block can be pressed: see `obsidian/gestures.ts`. */
  interface Props {
    label: string;
    value: number | null | undefined;
    min?: number;
    max?: number;
    placeholder?: string;
    /** Keeps the label for screen readers only. */
    bare?: boolean;
    /** Hears whole numbers in range, and `null` when the field is emptied. It refuses one by giving `false`. */
    onchange: (value: number | null) => unknown;
  }

  let { label, value, min, max, placeholder, bare, onchange }: Props = $props();
  const id = $props.id();
  const inForce = $derived(String(value ?? ''));
  let input: HTMLInputElement;
  let mistake = $state('');

  function mark(problem: string) {
    input.setCustomValidity(problem);
    // It is said once typing is over, and unsaid as soon as it is mended.
    if (mistake) mistake = problem;
  }

  const check = () => mark(notWhole(label, input, min, max));
  const say = () => (mistake = input.validity.customError ? input.validationMessage : '');

  function putBack() {
    input.value = inForce;
    mark('');
  }

  async function commit() {
    if (say()) return;
    const typed = input.value;
    const answer = onchange(typed === '' ? null : input.valueAsNumber);
    if (answer === false && typed) {
      mark(`${label} can’t be ${typed} now.`);
      say();
      return;
    }
    // A save that fails has said why, and an emptied field may stand for a number.
    const stale = answer instanceof Promise ? (await answer) === false : !typed;
    await tick();
    if (stale && input?.value === typed) putBack();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !input.validity.customError) return;
    event.stopPropagation();
    putBack();
  }

  // A new number from elsewhere, such as an undo, takes the place of the mistake.
  $effect(() => {
    void inForce;
    input.setCustomValidity('');
    mistake = '';
  });
</script>

<label class="intrigue-field narrow">
  <span class={{ 'intrigue-unseen': bare }}>{label}</span>
  <input
    bind:this={input}
    type="number"
    step="1"
    {min}
    {max}
    {placeholder}
    {value}
    aria-invalid={mistake ? true : undefined}
    aria-describedby={mistake ? id : undefined}
    oninput={check}
    onchange={commit}
    oninvalid={(event) => say() && event.preventDefault()}
    {onkeydown}
  />
</label>
{#if mistake}<small {id} class="intrigue-mistyped" role="alert">{mistake}</small>{/if}

<style>
  input[aria-invalid] {
    outline: 2px solid var(--text-error);
    outline-offset: -1px;
  }
  /* It takes a line of its own, under whatever row or grid the field is in. */
  small.intrigue-mistyped {
    grid-column: 1 / -1;
    width: 100%;
    color: color-mix(in srgb, var(--text-error) 70%, var(--text-normal));
  }
  :global(:is(.intrigue-row, .intrigue-grid, .intrigue-sum)) > .intrigue-mistyped {
    order: 1;
  }
  :global(.intrigue :is(.intrigue-row.nowrap, .intrigue-sum):has(> .intrigue-mistyped)) {
    flex-wrap: wrap;
  }
</style>
