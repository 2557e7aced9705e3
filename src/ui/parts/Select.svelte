<script lang="ts" generics="Value">
  import type { Option } from '../host';

  interface Props {
    label: string;
    options: Option<Value>[];
    value: Value;
    bare?: boolean;
    onchange: (value: Value) => void;
  }

  let { label, options, value, bare, onchange }: Props = $props();

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const option = options[currentTarget.selectedIndex];
    if (option) onchange(option.value);
  }
</script>

<label class="intrigue-field">
  <span class={{ 'intrigue-unseen': bare }}>{label}</span>
  <select class="dropdown" value={options.findIndex((option) => option.value === value)} onchange={choose}>
    {#each options as option, i (i)}<option value={i}>{option.label}</option>{/each}
  </select>
</label>
