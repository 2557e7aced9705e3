<script lang="ts">
  import type { Command } from '../rules/system';
  import { combatant } from '../rules/notes';
  import type { Conflict, Member } from '../rules/state';
  import { SIDES } from '../rules/tables';
  import { isUnwritten, type Ref } from '../../../engine/ref';
  import type { BoardProps } from '../../../ui/feature';
  import { useHost } from '../../../ui/host';
  import IconButton from '../../../ui/parts/IconButton.svelte';
  import MenuButton from '../../../ui/parts/MenuButton.svelte';
  import Panel from './Panel.svelte';
  import { joinQuery, numberedNotes } from './roster';
  import Track from './Track.svelte';

  let { scene, send, running }: BoardProps<Conflict, Command> = $props();
  const host = useHost();

  const join = (who: Ref, side: number) =>
    send({ type: 'join', who, side, noteNames: numberedNotes(host.notes) });

  async function add(side: number) {
    const who = await host.pickNote(joinQuery(running.history().log ?? ''));
    if (!who) return;
    if (!isUnwritten(who)) await running.bring(combatant, who);
    join(who, side);
  }

  const itemsFor = ({ ref: who, side }: Member) => [
    { title: 'Add a copy', icon: 'copy', run: () => join(who, side) },
    { title: 'Leave the scene', icon: 'log-out', run: () => send({ type: 'leave', who }) },
  ];
</script>

<div class="intrigue-row">
  <h2 class="intrigue-grow">Round {scene.round}</h2>
  <button onclick={() => send({ type: 'endRound' })}>End round</button>
</div>
{#if scene.members.length}<Panel {scene} {send} lines={$running.history.done.at(-1)?.lines ?? []} />{/if}
{#each SIDES as name, side (side)}
  <div class="intrigue-row">
    <h3 class="intrigue-grow">{name}</h3>
    <IconButton icon="plus" label="Add to {name}" onclick={() => host.attempt(() => add(side))} />
  </div>
  <div class="intrigue-grid" style:--column="17rem">
    {#each scene.members.filter((member) => member.side === side) as member (member.ref)}
      <Track {scene} {send} {member}>
        <MenuButton label="More for {host.live.name(member.ref)}" items={() => itemsFor(member)} />
      </Track>
    {/each}
  </div>
{/each}
