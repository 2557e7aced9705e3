<script lang="ts">
  import { character, MINOR_NPC, MINOR_STATS } from '../../rules/notes';
  import { SOCIAL } from '../../rules/own-stats';
  import { inWords } from '../../../../engine/note-schema';

  /** The short form for a note without stats. `onsave` hears the numbers that were filled in, by stat. */
  interface Props {
    stats?: Record<string, number | null | undefined>;
    onsave: (stats: Record<string, number>) => unknown;
  }

  let { stats = {}, onsave }: Props = $props();

  const { known } = character.properties.stats;

  let full = $derived(SOCIAL.filter((name) => name in stats).length > 1);

  function save(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value !== '');
    onsave(Object.fromEntries(filled.map(([name, value]) => [name, Number(value)])));
  }
</script>

<form class="intrigue-stack" onsubmit={save}>
  <div class="intrigue-row end">
    {#each full ? SOCIAL : MINOR_STATS as name (name)}
      <label class="intrigue-field narrow">
        <span>{known[name]?.label ?? inWords(name)}</span>
        <input
          type="number"
          required
          {name}
          min={known[name]?.min}
          max={known[name]?.max}
          value={stats[name] ?? MINOR_NPC[name]}
        />
      </label>
    {/each}
  </div>
  <div class="intrigue-row">
    <button type="submit" class="mod-cta" data-next>Save stats</button>
    <button type="button" onclick={() => (full = !full)}>
      {full ? 'Use pool, DC and Face' : 'Use attributes'}
    </button>
  </div>
</form>
