<script lang="ts">
  import { plainText } from '../../engine/log';
  import { nameOf } from '../../engine/ref';
  import type { LooseEnd, LooseKind } from '../../play/campaign/loose-ends';
  import { useHost } from '../host';
  import Icon from '../parts/Icon.svelte';
  import MenuButton from '../parts/MenuButton.svelte';
  import Words from '../parts/Words.svelte';
  import { looseEndMenu } from './loose-ends';
  import FirstFew from '../parts/FirstFew.svelte';

  let { kind, ends, age }: { kind: LooseKind; ends: LooseEnd[]; age: (end: LooseEnd) => string } = $props();
  const host = useHost();
</script>

<h3 class="intrigue-row tight"><Icon name={kind.icon} />{kind.heading} · {ends.length}</h3>
<FirstFew items={ends}>
  {#snippet row(end)}
    <div class="intrigue-row nowrap" data-loose-end={kind.id}>
      <div class="intrigue-grow">
        <Words parts={end.parts} />
        <small>{age(end)}</small>
      </div>
      <MenuButton label="Settle: {plainText(end.parts, nameOf)}" items={() => looseEndMenu(host, end)} />
    </div>
  {/snippet}
</FirstFew>

<style>
  small {
    white-space: nowrap;
  }
</style>
