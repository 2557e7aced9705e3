<script lang="ts">
  import type { RollInput } from '../../../engine/system';
  import type { Total } from '../../../engine/total';
  import Roller from '../../../ui/parts/dice/Roller.svelte';
  import Sum from '../../../ui/parts/fields/Sum.svelte';

  /** Dice that are added up, with a bonus that the GM can type over. */
  interface Props {
    count: number;
    bonus: Total;
    onoverride: (value: number | null) => void;
    onroll: (roll: RollInput) => void;
  }

  let { count, bonus, onoverride, onroll }: Props = $props();
</script>

<Sum label="Bonus" total={bonus} min={-99} {onoverride} />
<Roller
  {count}
  label="Roll {count}d6"
  onfaces={onroll}
  result={{ label: 'Dice sum', min: count, max: count * 6, onresult: onroll }}
/>
