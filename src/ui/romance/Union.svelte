<script lang="ts">
  import { phrase, who } from '../../rules/log';
  import { isUnionDue } from '../../rules/romance/romance';
  import { sheetOf, type Meeting, type RomanceScene } from '../../rules/romance/scene';
  import { names, otherRomances, staying } from '../../rules/romance/sheets';
  import Alert from '../parts/Alert.svelte';
  import Words from '../parts/Words.svelte';

  /** What a union would do to every other sheet, before it does. */
  let { scene, meeting, lead }: { scene: RomanceScene; meeting: Meeting; lead: string } = $props();
  const own = $derived(sheetOf(scene));
</script>

{#if own && isUnionDue(own.sheet)}
  {const ended = $derived(otherRomances(scene.notes, meeting.people, own.ref))}
  <Alert tone={ended.length ? 'warning' : 'info'}>
    <span>{lead} Each gains a Lasting Union and a Legacy.</span>
    {#each ended as [ref, sheet] (ref)}
      <span>
        <Words
          parts={phrase`${who(ref)} ends: ${names(staying(sheet))} must quit, and ${sheet.devotion} devotion is lost.`}
        />
      </span>
    {/each}
  </Alert>
{/if}
