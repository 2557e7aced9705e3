<script lang="ts">
  import { DISOWN, disown } from '../../../notes/sheet/edit-sheet';
  import { useHost } from '../../host';

  /** No list of games is complete, so the GM may say that what looks like a typo is none. */
  let { path, suspects }: { path: string; suspects?: string[] } = $props();
  const host = useHost();
</script>

{#if suspects}
  {const leave = (names: string[]) => host.rewrite(path, (text) => disown(text, names))}
  <div><button type="button" onclick={() => host.attempt(() => leave(suspects))}>{DISOWN}</button></div>
{/if}
