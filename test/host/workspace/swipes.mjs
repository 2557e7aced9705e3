const DISTANCE = 60;

/** A sideways swipe opens or closes a phone's drawers. `touch-action` doesn't stop it: only `data-ignore-swipe` does. */
export function enableSwipes({ containerEl, leftSplit, rightSplit, rootSplit }) {
  let start;
  rootSplit.containerEl.addEventListener('pointerdown', () => rootSplit.workspace.closeDrawers());
  containerEl.addEventListener('touchstart', ({ target, touches }) => {
    start = target.closest('[data-ignore-swipe="true"]') ? undefined : touches[0];
  });
  containerEl.addEventListener('touchend', ({ changedTouches: [end] }) => {
    if (!start) return;
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) < Math.max(DISTANCE, Math.abs(down))) return;
    const [pulled, pushed] = across > 0 ? [leftSplit, rightSplit] : [rightSplit, leftSplit];
    if (pushed.collapsed) pulled.expand();
    else pushed.collapse();
  });
}
