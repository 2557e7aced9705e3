<script lang="ts">
  import { nameOf, type Ref } from '../../../engine/ref';
  import { useHost } from '../../host';
  import { portraitUrl } from '../../portrait';
  import Avatar from './Avatar.svelte';

  let { of, large }: { of: Ref; large?: boolean } = $props();
  const host = useHost();
</script>

<Avatar name={nameOf(of)} url={portraitUrl(host, of)} {large} />
