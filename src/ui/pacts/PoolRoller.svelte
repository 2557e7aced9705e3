<script lang="ts">
  import type { Result } from '../../rules/pacts/pools';
  import Roller from '../parts/Roller.svelte';

  let { count, label, onresult }: { count: number; label: string; onresult: (result: Result) => void } =
    $props();
</script>

<Roller
  {count}
  {label}
  onfaces={(faces) => onresult({ faces })}
  result={{ label: 'Successes', min: 0, max: 99, onresult: (hits) => onresult({ hits }) }}
/>
