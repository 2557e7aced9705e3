<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Pips from '../parts/Pips.svelte';

  /** Pips for a value in a note. A click shows at once, and stands until the cache has had time to agree. */
  type Props = Omit<ComponentProps<typeof Pips>, 'onset'> & { save: (value: number) => Promise<boolean> };

  let { value, save, ...look }: Props = $props();
  const CACHE_LAG_MS = 2000;
  let wish = $state.raw<{ value: number; saved?: boolean }>();

  $effect(() => {
    if (!wish?.saved) return;
    const timer = window.setTimeout(() => (wish = undefined), CACHE_LAG_MS);
    if (wish.value === value) wish = undefined;
    return () => window.clearTimeout(timer);
  });

  async function set(wanted: number) {
    const mine = (wish = { value: wanted });
    const saved = await save(wanted);
    if (wish === mine) wish = saved ? { value: wanted, saved } : undefined;
  }
</script>

<Pips {...look} value={wish?.value ?? value} onset={set} />
