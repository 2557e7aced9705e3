<script lang="ts">
  import type { EffectView } from '../../rules/views/turn';
  import { inWords } from '../../../../engine/note-schema';
  import type { Part } from '../board';

  let { who, secret, text, revealed, send }: NonNullable<EffectView['secret']> & Pick<Part, 'send'> =
    $props();
</script>

<div class="intrigue-row nowrap">
  <span class="intrigue-grow"><small>{inWords(secret)}:</small> {text}</span>
  <button disabled={revealed} onclick={() => send({ type: 'reveal', who, secret })}>
    {revealed ? 'Revealed' : 'Reveal'}
  </button>
</div>
