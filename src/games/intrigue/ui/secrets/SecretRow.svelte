<script lang="ts">
  import { nameOf } from '../../../../engine/ref';
  import { useHost, type MenuItem } from '../../../../ui/host';
  import MenuButton from '../../../../ui/parts/MenuButton.svelte';
  import type { KnownSecret } from '../../rules/lasting/knowledge';
  import { character } from '../../rules/notes';
  import { sendCommand } from '../sheet/edit';
  import SecretText from './SecretText.svelte';

  /** A secret outside a scene, with who knows it and what can be done with it. */
  let { known, named }: { known: KnownSecret; named?: boolean } = $props();
  const host = useHost();

  async function share({ about, secret, topic, knownBy }: KnownSecret) {
    const near = knownBy[0] ?? about;
    const who = await host.pickNote({ placeholder: 'Who learns it?', kind: character, near });
    if (!who) return;
    const title = `${nameOf(who)} learns a secret of ${nameOf(about)}`;
    await sendCommand(host, title, { type: 'learnSecret', who, about, secret, topic });
  }

  function items(): MenuItem[] {
    const chosen = known;
    const { about: over, secret } = chosen;
    return [
      { title: 'Share it with…', icon: 'messages-square', run: () => share(chosen) },
      ...chosen.knownBy.map((who) => ({
        title: `Make it Leverage for ${nameOf(who)}`,
        icon: 'key-round',
        run: () =>
          sendCommand(host, `Leverage of ${nameOf(who)} over ${nameOf(over)} added`, {
            type: 'addLeverage',
            who,
            over,
            secret,
            reason: 'secret',
          }),
      })),
    ];
  }
</script>

<div class="intrigue-row nowrap">
  <SecretText {known} {named} />
  <MenuButton label="Use the secret: {known.secret}" {items} />
</div>
