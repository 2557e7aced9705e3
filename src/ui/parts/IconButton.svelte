<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    icon: string;
    label: string;
    disabled?: boolean;
    onclick: (event: MouseEvent) => void;
  }

  let { icon, label, disabled, onclick }: Props = $props();
</script>

<button type="button" class="clickable-icon" aria-label={label} {disabled} {onclick}>
  <Icon name={icon} />
</button>
