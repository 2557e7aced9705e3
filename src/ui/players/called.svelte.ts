import { SvelteMap } from 'svelte/reactivity';
import type { Ref } from '../../engine/ref';

/** By scene, whom its board shows as up. Like the board's own choice, it isn't saved. */
export const called = new SvelteMap<string, Ref>();

/** Has the players' screen follow a board on which the GM may call on someone out of order. */
export function showCalled(scene: () => string, actor: () => Ref | null | undefined): void {
  $effect(() => {
    const [id, ref] = [scene(), actor()];
    if (ref) called.set(id, ref);
    return () => called.delete(id);
  });
}
