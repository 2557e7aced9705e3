import { mount, unmount, type Component } from 'svelte';
import { HOST, type Host } from '../ui/host';
import Boundary from '../ui/parts/Boundary.svelte';

/** Shows a component in `target`, and returns the way to take it down. */
export function show<Props extends object>(
  host: Host,
  View: Component<Props>,
  target: HTMLElement,
  props: Props,
): () => void {
  const component = mount(Boundary as Component<{ View: Component<Props>; given: Props }>, {
    target,
    props: { View, given: props },
    context: new Map([[HOST, host]]),
  });
  return () => void unmount(component);
}
