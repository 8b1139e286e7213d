// Lists that other devices change, perhaps while a finger is on one of their buttons.

import { el } from "../../shared/dom.js";

/**
 * Make `box` hold `rows`. One that is there already stays, and so loses no tap and no focus.
 * @param {Element} box
 * @param {Element[]} rows
 */
export function keepRows(box, rows) {
  const focused = box.contains(document.activeElement) && document.activeElement?.id;
  const old = [...box.children];
  const next = rows.map((row) => {
    const at = old.findIndex((each) => each.isEqualNode(row));
    return at < 0 ? row : old.splice(at, 1)[0];
  });
  for (const gone of old) gone.remove();
  for (const [at, row] of next.entries()) {
    if (box.children[at] !== row) box.insertBefore(row, box.children[at] ?? null);
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {string | (string | Element)[]} words
 * @param {(button: HTMLButtonElement) => unknown} action
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(words, action, attributes) {
  const made = el("button", { type: "button", onclick: () => action(made), ...attributes }, words);
  return made;
}
