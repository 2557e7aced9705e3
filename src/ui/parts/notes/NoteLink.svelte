<script lang="ts">
  import { isUnwritten, pathOrText, type Ref } from '../../../engine/ref';
  import { useHost } from '../../host';
  import { namesakeOf, openLink } from '../../open-link';

  /** With `plain`, someone who has no note is only named, since following the link would make an empty one. */
  let { to, plain }: { to: Ref; plain?: boolean } = $props();
  const host = useHost();

  function open(event: MouseEvent) {
    if (event.button > 1) return;
    event.preventDefault();
    // Inside a note, Obsidian would follow the link a second time.
    event.stopPropagation();
    openLink(host, to, event);
  }

  function preview(event: MouseEvent) {
    if (namesakeOf(host, to)) event.stopPropagation();
    else host.previewNote(to, event);
  }
</script>

{#if plain && isUnwritten(to)}{pathOrText(to)}{:else}
  <!-- svelte-ignore a11y_mouse_events_have_key_events -->
  <a
    class={['internal-link', isUnwritten(to) && 'is-unresolved']}
    href={pathOrText(to)}
    data-href={pathOrText(to)}
    onclick={open}
    onauxclick={open}
    onmouseover={preview}
  >
    {host.live.name(to)}
  </a>{/if}
