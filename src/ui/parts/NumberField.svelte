<script lang="ts">
  interface Props {
    label: string;
    value: number | null | undefined;
    min?: number;
    max?: number;
    placeholder?: string;
    /** Keeps the label for screen readers only. */
    bare?: boolean;
    /** Hears whole numbers in range, and `null` when the field is emptied. */
    onchange: (value: number | null) => void;
  }

  let { label, value, min, max, placeholder, bare, onchange }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.reportValidity()) onchange(input.value === '' ? null : input.valueAsNumber);
  }
</script>

<label class="intrigue-field narrow">
  <span class={{ 'intrigue-unseen': bare }}>{label}</span>
  <input type="number" step="1" {min} {max} {placeholder} {value} onchange={commit} />
</label>
