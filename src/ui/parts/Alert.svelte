<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let { tone = 'error', children }: { tone?: 'error' | 'warning' | 'info'; children: Snippet } = $props();
  const ICONS = { error: 'circle-alert', warning: 'triangle-alert', info: 'info' };
</script>

<div class="intrigue-alert {tone}" role={tone === 'error' ? 'alert' : 'status'}>
  <Icon name={ICONS[tone]} />
  <div class="intrigue-stack intrigue-grow">{@render children()}</div>
</div>

<style>
  .intrigue-alert {
    --tone: var(--text-error);
    display: flex;
    gap: var(--size-4-2);
    padding: var(--size-4-2);
    border-radius: var(--radius-s);
    background: color-mix(in srgb, var(--tone) 10%, transparent);
  }
  .warning {
    --tone: var(--text-warning);
  }
  .info {
    --tone: var(--color-purple);
  }
  .intrigue-alert > :global(.intrigue-icon) {
    height: 1lh;
    color: var(--tone);
  }
</style>
