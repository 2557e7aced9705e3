<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Pips from '../parts/Pips.svelte';
  import { savedNumber } from '../saving.svelte';

  /** Pips for a value in a note. */
  type Props = Omit<ComponentProps<typeof Pips>, 'onset'> & { save: (value: number) => Promise<boolean> };

  let { value, save, ...look }: Props = $props();
  const { shown, set } = savedNumber(
    () => value,
    (wanted) => save(wanted),
  );
</script>

<Pips {...look} value={shown()} onset={set} />
