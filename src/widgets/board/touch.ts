/** A finger has to travel this many pixels before it is dragging, and not tapping or scrolling. */
const SLOP = 16;
/** A page that has not scrolled for this many milliseconds has come to rest. */
const REST = 120;

let lastCoasted = -Infinity;

const isCoasting = (): boolean => performance.now() - lastCoasted < REST;

if (!import.meta.env.SSR) {
  // The browser cancels a pointer when it takes it for a scroll, which then goes on after the finger.
  let scrolling = false;
  const listen = (type: string, listener: () => unknown): void =>
    addEventListener(type, listener, { capture: true, passive: true });
  listen('pointercancel', () => (scrolling = true));
  listen('touchend', () => {
    if (scrolling) lastCoasted = performance.now();
    scrolling = false;
  });
  listen('scroll', () => isCoasting() && (lastCoasted = performance.now()));
}

/** Whether a press is meant for the maze. A finger put on a moving page only stops it. */
export function isDeliberate({ button, isPrimary, pointerType }: PointerEvent): boolean {
  return button === 0 && isPrimary && !(pointerType === 'touch' && isCoasting());
}

/** Whether a pointer has gone far enough from where it was pressed to be dragging. */
export function hasTravelled(press: PointerEvent, now: PointerEvent): boolean {
  const distance = Math.hypot(now.clientX - press.clientX, now.clientY - press.clientY);
  return press.pointerType !== 'touch' || distance >= SLOP;
}
