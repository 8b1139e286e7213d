// Boxes that other devices' work redraws, though never under the hands of whoever is using one.

import { redraw } from "./dom.js";
import { same } from "./values.js";

/** @type {WeakMap<Element, unknown>} */
const shown = new WeakMap();

/**
 * Fill a box with `make()`, if `key` has changed. That waits while one of its fields is in use.
 * Gives whether the box had the focus, and has lost it.
 * @param {HTMLElement} box
 * @param {unknown} key
 * @param {() => unknown} make
 */
export function fill(box, key, make) {
  const active = /** @type {HTMLElement} */ (document.activeElement);
  const had = box.contains(active);
  if ((shown.has(box) && same(shown.get(box), key)) || (had && active.dataset.typing)) return false;
  shown.set(box, key);
  redraw(box, make() ?? []);
  return had && !box.contains(document.activeElement);
}

/**
 * A field is in use from one of the events that `starts` names, until it is left or changed.
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {() => void} drawSoon Called when it is free again.
 * @param {string[]} starts
 */
export function guard(control, drawSoon, ...starts) {
  for (const type of starts) {
    control.addEventListener(type, () => {
      control.dataset.typing = "true";
    });
  }
  for (const type of ["blur", "change"]) {
    control.addEventListener(type, () => {
      delete control.dataset.typing;
      drawSoon();
    });
  }
  return control;
}
