<script lang="ts">
  import { ATTRIBUTES, character } from '../../rules/notes';
  import { prepared } from '../../rules/prepared';
  import { system } from '../../rules/system';
  import { link, list, text } from '../../../../engine/note-schema';
  import { isUnwritten, nameOf, type Ref } from '../../../../engine/ref';
  import { blockOptions } from '../../../../ui/block-options';
  import type { BlockProps } from '../../../../ui/feature';
  import { useHost } from '../../../../ui/host';
  import { SIDES } from '../board';
  import { membersOf, sheetOfMember } from '../setup/members';
  import Mistakes from '../../../../ui/parts/notes/Mistakes.svelte';
  import Problems from '../../../../ui/parts/notes/Problems.svelte';
  import { inOrder } from '../relations/matrix';
  import Matchups from './Matchups.svelte';
  import { liveRulebook, liveRules } from '../live';

  let { source, path }: BlockProps = $props();
  const host = useHost();
  const { live } = host;
  const OPTIONS = {
    of: list(link(), { also: ['attackers', 'attacker'] }),
    against: list(link(), { also: ['targets', 'target', 'vs'] }),
    terrain: text(),
  };
  const read = $derived(blockOptions(host, OPTIONS, { source, path }));
  const { of, against } = $derived(read.options);
  const noted = (ref: Ref) => live.note(character, ref)?.sheet;

  const plan = $derived(live.note(prepared, path)?.sheet);
  const members = $derived(plan && !of.length && !against.length ? membersOf(host, plan, path) : []);
  const near = $derived(live.homeOf(path, [...members.map(({ ref }) => ref), ...of]));

  const sides = $derived.by(() => {
    if (members.length)
      return SIDES.map((side) => members.flatMap((member) => (member.side === side ? member.ref : [])));
    // Someone who is a character only through a Bond has no numbers to compare.
    const listed = live.all(character, near);
    const campaign = listed.filter(({ sheet }) =>
      [...ATTRIBUTES, 'pool'].some((stat) => stat in sheet.stats),
    );
    const everyone = inOrder(campaign.map((note) => note.path));
    const players = campaign.flatMap((note) => (note.sheet.player ? note.path : []));
    const first = of.length ? of : listed.some((note) => note.path === path) ? [path] : players;
    const second = against.length ? against : everyone.filter((ref) => !first.includes(ref));
    return [first, second].map((side) => side.filter((ref) => !isUnwritten(ref)));
  });

  const terrainName = $derived(read.options.terrain || plan?.social_terrain);
  const { terrains } = $derived(liveRulebook(host, near));
  const terrain = $derived(terrains.get(terrainName ?? ''));
  const mistakes = $derived([
    ...read.mistakes,
    ...[...of, ...against].filter(isUnwritten).map((ref) => `There is no note “${nameOf(ref)}”.`),
    ...(terrainName && !terrain && live.isReady()
      ? [`There is no terrain “${terrainName}”. Use ${terrains.rows.map(({ name }) => name).join(', ')}.`]
      : []),
  ]);

  function sceneOf(refs: Ref[]) {
    const cast = refs.map((ref) => {
      const member = members.find((member) => member.ref === ref);
      return [ref, sheetOfMember(member ?? { ref }, noted)] as const;
    });
    const setup = { sides: [refs], terrain: terrain?.id, rules: liveRules(host, near) };
    return system.start({ character: Object.fromEntries(cast) }, setup);
  }
</script>

<div class="intrigue-stack">
  <Mistakes read={{ ...read, mistakes }} {path} />
  {#each members.length ? members.map(({ ref }) => ref) : [...(sides[0] ?? []), ...against] as ref, i (i)}
    <Problems note={live.note(character, ref)} />
  {/each}
  <Matchups {sides} {sceneOf} />
  {#if !members.length && !sides[0]?.length}<small>
      Name someone in the block, as in “of: [[Isolde]]”.
    </small>{/if}
</div>
