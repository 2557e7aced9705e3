<script lang="ts" generics="Value">
  import type { Option } from '../host';
  import { labelledAs } from '../labelled';

  /** A few choices side by side, with one pressed. */
  interface Props {
    label: string;
    options: Option<Value>[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, options, value, onchange }: Props = $props();
</script>

<div class="intrigue-row tight" role="group" {@attach labelledAs(label)}>
  {#each options as option (option.value)}
    <button aria-pressed={option.value === value} onclick={() => onchange(option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  button {
    flex: auto;
    height: auto;
    min-height: var(--input-height);
    padding-inline: var(--size-4-1);
    white-space: normal;
  }
</style>
