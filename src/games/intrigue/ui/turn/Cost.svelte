<script lang="ts">
  let { cost }: { cost: number } = $props();
</script>

<span class="cost"><span class="intrigue-unseen">Cost</span> {cost}</span>

<style>
  .cost {
    position: relative;
    flex: none;
    width: 1.5em;
    border-radius: 50%;
    background: color-mix(in srgb, var(--text-normal) 12%, transparent);
    font-weight: var(--font-semibold);
    line-height: 1.5;
    text-align: center;
  }
</style>
