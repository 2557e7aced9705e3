<script lang="ts">
  /** A picture, or the name's first letter. It knows nothing of the note, so players may see it. */
  let { name, url, large }: { name: string; url?: string; large?: boolean } = $props();
</script>

<span class={['avatar', { large }]} aria-hidden="true">
  {#if url}<img src={url} alt="" />{:else}{[...name][0]}{/if}
</span>

<style>
  .avatar {
    --size: var(--size-4-8);
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: var(--background-modifier-border);
    color: var(--text-normal);
    font-size: calc(var(--size) * 0.45);
    font-weight: var(--font-semibold);
    line-height: 1;
  }
  .large {
    --size: var(--size-4-16);
  }
  img {
    width: 100%;
    height: var(--size);
    object-fit: cover;
  }
</style>
