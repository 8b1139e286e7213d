// Mouse, pen and fingers on the map, told apart into taps, drags, pans and pinches.

const SLOP_PX = { mouse: 4, pen: 6, touch: 10 };

/**
 * `hands.tap(id, point)`, where the id is undefined on bare paper. `hands.grab(id, point)` gives
 * {move(point), drop(point), cancel()} for what can be dragged; a drag of anything else pans.
 * Gives a function that says whether the map is being held.
 */
export function gestures(frame, camera, hands) {
  const down = new Map();
  let press;

  const midway = () => {
    const [a, b = a] = [...down.values()];
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2, spread };
  };

  function letGo() {
    press?.held?.cancel();
    press = undefined;
  }

  frame.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    // Or the click that follows a touch would take the focus from a form that the tap has opened.
    event.preventDefault();
    frame.focus({ preventScroll: true, focusVisible: false });
    frame.setPointerCapture(event.pointerId);
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, event);
    letGo();
    const id = event.target.closest("[data-id]")?.dataset.id || undefined;
    if (down.size === 1 && event.button === 0) press = { event, id };
  });

  frame.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    if (press && !press.dragging) {
      const { clientX, clientY } = press.event;
      if (
        Math.hypot(event.clientX - clientX, event.clientY - clientY) <
        (SLOP_PX[event.pointerType] ?? 4)
      )
        return;
      Object.assign(press, {
        dragging: true,
        held: hands.grab(press.id, camera.pointAt(press.event)),
      });
    }
    const before = midway();
    down.set(event.pointerId, event);
    if (press?.held) return press.held.move(camera.pointAt(event));
    const after = midway();
    camera.pan(after.clientX - before.clientX, after.clientY - before.clientY);
    if (before.spread && after.spread) camera.zoomBy(after.spread / before.spread, after);
  });

  frame.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId) || !press) return;
    const { id, dragging, held } = press;
    press = undefined;
    if (dragging) held?.drop(camera.pointAt(event));
    else hands.tap(id, camera.pointAt(event));
  });

  frame.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    letGo();
  });
  frame.addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
  frame.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  function onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 33 : 1);
    // A trackpad's pinch comes with Ctrl, and its two-finger slide in small steps or aslant.
    const slide =
      !event.ctrlKey && !event.deltaMode && (event.deltaX !== 0 || Math.abs(pixels) < 40);
    if (slide) camera.pan(-event.deltaX, -pixels);
    else camera.zoomBy(Math.exp(-Math.min(Math.max(pixels, -25), 25) / 120), event);
  }
  frame.addEventListener("wheel", onWheel, { passive: false });
  return () => down.size > 0;
}
