<script lang="ts">
  interface Props {
    face: number;
    sides?: number;
    /** A success. */
    hit?: boolean;
    /** Dropped or rerolled. */
    spent?: boolean;
  }

  let { face, sides = 6, hit, spent }: Props = $props();

  // Zero-length strokes with round caps, on a 12 by 12 face.
  const [CENTRE, DIAGONAL, CORNERS, SIDES] = ['M6 6z', 'M3 9zM9 3z', 'M3 3zM9 9z', 'M3 6zM9 6z'];
  const pips = $derived(
    [face % 2 && CENTRE, face > 1 && DIAGONAL, face > 3 && CORNERS, face > 5 && SIDES]
      .filter(Boolean)
      .join(''),
  );
</script>

<span
  class={['intrigue-die', { hit, spent }]}
  role="img"
  aria-label="{face}{hit ? ', success' : ''}{spent ? ', not counted' : ''}"
>
  {#if sides === 6 && face >= 1 && face <= 6}<svg viewBox="0 0 12 12">
      <path d={pips} />
    </svg>{:else}{face}{/if}
</span>

<style>
  span {
    display: inline-grid;
    place-items: center;
    box-sizing: border-box;
    min-width: var(--die-size, 1.25em);
    height: var(--die-size, 1.25em);
    border: 1px solid var(--text-faint);
    border-radius: 22%;
    background: var(--background-primary);
    color: var(--text-normal);
    font-weight: var(--font-semibold);
    line-height: 1;
    vertical-align: middle;
  }
  .hit {
    border-color: var(--color-purple);
    background: var(--color-purple);
    color: var(--background-primary);
  }
  .spent {
    border-style: dashed;
    color: var(--text-muted);
    text-decoration: line-through;
  }
  svg {
    width: calc(var(--die-size, 1.25em) - 4px);
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2.4;
  }
</style>
