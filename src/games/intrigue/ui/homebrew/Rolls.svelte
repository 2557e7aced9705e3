<script lang="ts">
  import { ATTRIBUTES, SKILLS } from '../../rules/notes';
  import { ROLLED_ACTIONS, type Filter } from '../../rules/rows';
  import type { Rulebook } from '../../rules/rulebook';
  import { ACTIONS } from '../../rules/tables/actions';
  import { inWords } from '../../../../engine/note-schema';
  import Picks from './Picks.svelte';

  /** Which rolls a rule is for. */
  let { rule = $bindable(), book }: { rule: Filter; book: Rulebook } = $props();
  const options = $derived([
    ...book.approaches.rows.map(({ id, name, action }) => ({
      value: id,
      label: name,
      note: ACTIONS[action].name,
    })),
    ...[...ROLLED_ACTIONS, ...ATTRIBUTES, ...SKILLS].flatMap((value) =>
      book.approaches.get(value) ? [] : { value, label: inWords(value) },
    ),
  ]);
</script>

<div class="intrigue-row">
  <Picks label="For" none="any roll" {options} bind:values={rule.when} />
  <Picks label="Except" none="none" {options} bind:values={rule.unless} />
</div>
