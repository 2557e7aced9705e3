<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command } from '../rules/system';
  import { callOn, completeDraft, firstDraft, toggleTarget } from '../rules/draft';
  import { combatant } from '../rules/notes';
  import { memberOf, whoIsUp, type Conflict } from '../rules/state';
  import { SIDES } from '../rules/tables';
  import { isUnwritten, type Ref } from '../../../engine/ref';
  import type { BoardProps } from '../../../ui/feature';
  import { useHost } from '../../../ui/host';
  import IconButton from '../../../ui/parts/IconButton.svelte';
  import MenuButton from '../../../ui/parts/MenuButton.svelte';
  import Strip from '../../../ui/parts/strip/Strip.svelte';
  import Play from '../../../ui/scene/Play.svelte';
  import { showCalled } from '../../../ui/players/called.svelte';
  import Panel from './Panel.svelte';
  import { inStrip, joinQuery, numberedNotes } from './roster';
  import Track from './Track.svelte';

  let { scene, send, running }: BoardProps<Conflict, Command> = $props();
  const host = useHost();
  /** The strip shows a whole company. Its cards wait to be asked for. */
  const CARDS_SHOWN = 6;
  const unfolded = $state<boolean[]>([]);

  const turn = $derived(`${scene.round} ${scene.members.filter(({ acted }) => acted).length}`);
  // What the GM has chosen lapses with the turn.
  let draft = $derived.by(() => (void turn, untrack(() => firstDraft(scene))));
  const { by, targets, candidates } = $derived(completeDraft(scene, draft));
  showCalled(
    () => running.history().id,
    () => by,
  );
  const aims = (ref: Ref) => candidates.includes(ref);
  const aim = (ref: Ref) => (draft = toggleTarget(scene, draft, ref));
  const call = (ref: Ref) => (draft = callOn(draft, ref));

  const join = (who: Ref, side: number) =>
    send({ type: 'join', who, side, noteNames: numberedNotes(host.notes) });

  async function add(side: number) {
    const who = await host.pickNote(joinQuery(running.history().log ?? ''));
    if (!who) return;
    if (!isUnwritten(who)) await running.bring(combatant, who);
    join(who, side);
  }

  const itemsFor = (who: Ref) => [
    { title: 'Acts now', icon: 'play', run: () => call(who) },
    { title: 'Add a copy', icon: 'copy', run: () => join(who, memberOf(scene, who).side) },
    { title: 'Leave the scene', icon: 'log-out', run: () => send({ type: 'leave', who }) },
  ];
</script>

<div class="intrigue-row">
  <h2 class="intrigue-grow">Round {scene.round}</h2>
  {#if whoIsUp(scene) || by}<button onclick={() => send({ type: 'endRound' })}>End round</button>{/if}
</div>
<Strip
  people={scene.members.map((member) => inStrip(scene, member, aims(member.ref) ? 'Target' : 'Call on'))}
  up={by}
  target={targets}
  onpick={(ref) => (aims(ref) ? aim : call)(ref)}
  onmenu={(ref, event) => host.menu(event, itemsFor(ref))}
/>
<Play moment="{turn} {draft.by}">
  {#if scene.members.length}
    <Panel {scene} {send} bind:draft inRounds lines={$running.history.done.at(-1)?.lines ?? []} />
  {/if}
  {#snippet roster()}
    {#each SIDES as name, side (side)}
      {const members = $derived(scene.members.filter((member) => member.side === side))}
      {const shown = $derived(unfolded[side] ? members : members.slice(0, CARDS_SHOWN))}
      <div class="intrigue-row">
        <h3 class="intrigue-grow">{name}</h3>
        <IconButton icon="plus" label="Add to {name}" onclick={() => host.attempt(() => add(side))} />
      </div>
      {#each shown as member (member.ref)}
        <Track {scene} {send} {member}>
          <MenuButton label="More for {host.live.name(member.ref)}" items={() => itemsFor(member.ref)} />
        </Track>
      {/each}
      {#if shown.length < members.length}
        <button onclick={() => (unfolded[side] = true)}>Show all {members.length}</button>
      {/if}
    {/each}
  {/snippet}
</Play>
