<script lang="ts">
  import { percent } from '../../../dice/percent';

  let { label, chance }: { label: string; chance: number } = $props();
</script>

<div class="intrigue-chance" style:--chance="{chance * 100}%">
  <span>{label}</span>
  <b>{percent(chance)}</b>
</div>

<style>
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--size-4-2);
    padding-bottom: var(--size-4-2);
    background: linear-gradient(
        to right,
        var(--color-purple) var(--chance),
        var(--background-modifier-border) 0
      )
      bottom / 100% var(--size-4-1) no-repeat;
  }
  b {
    flex: none;
  }
</style>
