// A closed menu changes at every arrow and letter, and many of ours act on a change.

const DONE = ["Tab", "Enter"];
const OPENING = [" ", "F4"];

/**
 * While keys step through the menu, hold back its `change`. It comes once, at Enter or on leaving.
 * @param {HTMLSelectElement} menu It must have no listener for `change` yet.
 */
export function changeWhenDone(menu) {
  /** @type {string | undefined} Its value before the first key. */
  let before;
  function finish() {
    const changed = before !== undefined && before !== menu.value;
    before = undefined;
    if (changed) menu.dispatchEvent(new Event("change", { bubbles: true }));
  }
  menu.addEventListener("keydown", ({ key, altKey }) => {
    if (DONE.includes(key)) finish();
    else if (!altKey && !OPENING.includes(key)) before ??= menu.value;
  });
  menu.addEventListener("change", (event) => {
    if (before !== undefined) event.stopImmediatePropagation();
  });
  menu.addEventListener("pointerdown", finish);
  menu.addEventListener("blur", finish);
  return menu;
}
