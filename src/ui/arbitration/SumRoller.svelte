<script lang="ts">
  import type { Roll } from '../../rules/system';
  import type { Total } from '../../rules/total';
  import Roller from '../parts/Roller.svelte';
  import Sum from '../parts/Sum.svelte';

  /** Dice that are added up, with a bonus that the GM can type over. */
  interface Props {
    count: number;
    bonus: Total;
    onoverride: (value: number | null) => void;
    onroll: (roll: Roll) => void;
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
