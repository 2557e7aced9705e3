<script lang="ts">
  import type { DiceError } from '../../dice/error';

  let { expression, mistake }: { expression: string; mistake: DiceError } = $props();
  const { from, to } = $derived(mistake);
</script>

<span class="intrigue-roll-mistake">
  <code>{expression.slice(0, from)}<mark>{expression.slice(from, to)}</mark>{expression.slice(to)}</code>
  <span>{mistake.message} {mistake.fix}</span>
</span>

<style>
  .intrigue-roll-mistake {
    padding: 1px var(--size-4-1);
    border-radius: var(--radius-s);
    background: color-mix(in srgb, var(--text-error) 10%, transparent);
    box-decoration-break: clone;
    font-size: var(--font-ui-small);
  }
  .intrigue-roll-mistake code {
    padding: 0;
    background: none;
    color: var(--text-normal);
  }
  .intrigue-roll-mistake mark {
    background: none;
    color: inherit;
    font-weight: var(--font-bold);
    text-decoration: underline wavy var(--text-error);
    text-decoration-skip-ink: none;
  }
</style>
