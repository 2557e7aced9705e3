<script lang="ts">
  import { IDEAS, type Idea } from '../rules/tables/ideas';
  import { useHost } from '../../../ui/host';

  /** A word of the rules that explains itself, on hover or on a tap. */
  let { of }: { of: Idea } = $props();
  const host = useHost();
  const { name, text } = $derived(IDEAS[of]);
</script>

<button type="button" class="term" title={text} onclick={() => host.showText(name, 'Intrigue', [text])}>
  {name}
</button>

<style>
  button.term.term {
    display: inline;
    width: auto;
    height: auto;
    padding: 0;
    background: none;
    box-shadow: none;
    color: inherit;
    font: inherit;
    text-decoration: underline dotted;
    text-underline-offset: 2px;
    cursor: help;
  }
  button.term.term:focus-visible {
    outline: 2px solid var(--background-modifier-border-focus);
  }
</style>
