<script lang="ts">
  import { CONTROL } from '../rules/turn/rounds';
  import { clamp, signed } from '../../../engine/total';
  import { SIDE_COLOURS, sideName } from './board';

  /** The bar fills from the middle, and is full where a side seizes control. */
  let { value, swing, sideNames }: { value: number; swing?: number; sideNames: string[] } = $props();
  const leader = $derived(value < 0 ? 1 : 0);
</script>

<span class="intrigue-stack tight intrigue-grow">
  <span>
    Momentum <b>{value ? signed(value) : 0}</b>{value ? `, ${sideName(sideNames, leader)}` : ''}
    <small>{swing ? `(${signed(swing)} this round)` : ''}</small>
  </span>
  <i style:--reach={clamp(-value / CONTROL, -1, 1)} style:--side={SIDE_COLOURS[leader]}></i>
</span>

<style>
  i {
    --from: calc(50% + min(var(--reach), 0) * 50%);
    --to: calc(50% + max(var(--reach), 0) * 50%);
    height: 0.45em;
    border-radius: var(--radius-s);
    background:
      linear-gradient(var(--text-muted), var(--text-muted)) center / 2px 100% no-repeat,
      linear-gradient(to right, transparent var(--from), var(--side) 0 var(--to), transparent 0)
        var(--background-modifier-border);
  }
</style>
