<script lang="ts">
  interface Props {
    label: string;
    value?: string;
    placeholder?: string;
    bare?: boolean;
    /** For text that is a command: hears it once typing is over. Otherwise use `bind:value`. */
    onchange?: (value: string) => void;
  }

  let { label, value = $bindable(''), placeholder, bare, onchange }: Props = $props();
</script>

<label class="intrigue-field">
  <span class={{ 'intrigue-unseen': bare }}>{label}</span>
  <input type="text" {placeholder} bind:value onchange={(event) => onchange?.(event.currentTarget.value)} />
</label>
