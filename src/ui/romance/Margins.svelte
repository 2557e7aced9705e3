<script lang="ts">
  import type { Meeting } from '../../rules/romance/scene';
  import { signed } from '../../rules/total';
  import { useHost } from '../host';

  let { meeting }: { meeting: Meeting } = $props();
  const { name } = useHost().live;
</script>

<div class="intrigue-row tight">
  {#each Object.entries(meeting.flirts) as [ref, { margin }] (ref)}
    <span class={['intrigue-chip', margin !== null && (margin < 0 ? 'bad' : 'good')]}>
      {name(ref)}
      {margin === null ? 'to roll' : signed(margin)}
    </span>
  {/each}
</div>
