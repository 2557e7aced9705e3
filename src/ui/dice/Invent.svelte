<script lang="ts">
  import type { Ref } from '../../engine/ref';
  import { refsOf } from '../../play/save/facts';
  import { useHost } from '../host';
  import Icon from '../parts/Icon.svelte';
  import { invent, type Invention } from './invent';

  interface Props {
    /** A button's words for each thing that can be drawn. */
    offered: Partial<Record<Invention, string>>;
    tied?: Ref[];
    ondraw: (words: string) => void;
  }

  let { offered, tied, ondraw }: Props = $props();
  const host = useHost();

  async function draw(what: Invention) {
    const history = host.activeScene()?.history();
    const near = history ? host.resolver.homeOf(history.log ?? '', refsOf(history.saved)) : '';
    ondraw(await invent(host, what, near, tied));
  }
</script>

<div class="intrigue-row tight">
  {#each Object.entries(offered) as [what, label] (what)}
    <button
      type="button"
      class="intrigue-chip"
      data-repeats
      onclick={() => host.attempt(() => draw(what as Invention))}
    >
      <Icon name="dices" />{label}
    </button>
  {/each}
</div>
