<script lang="ts">
  import { useHost, type Option } from '../../../../ui/host';
  import Icon from '../../../../ui/parts/Icon.svelte';

  /** Some of a list of options, as chips. `none` says what choosing none means. */
  interface Props {
    label: string;
    none: string;
    options: Option<string>[];
    values: string[] | undefined;
  }

  let { label, none, options, values = $bindable() }: Props = $props();
  const host = useHost();

  async function add() {
    const picked = await host.pick(
      label,
      options.filter(({ value }) => !values?.includes(value)),
    );
    if (picked) values = [...(values ?? []), picked];
  }
</script>

<div class="intrigue-row tight">
  <small>{label}</small>
  {#each values ?? [] as value (value)}
    {const name = $derived(options.find((option) => option.value === value)?.label ?? value)}
    <button
      class="intrigue-chip accent"
      aria-label="Remove {name}"
      onclick={() => (values = values?.filter((other) => other !== value))}
    >
      {name}<Icon name="x" />
    </button>
  {/each}
  <button class="intrigue-chip" onclick={add}>
    <span class="intrigue-unseen">{label}:</span>
    {values?.length ? 'or' : none}<Icon name="plus" />
  </button>
</div>
