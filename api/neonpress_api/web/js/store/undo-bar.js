// Undo and Redo for a kept value, with the words of what has just happened.

import { announce, el, setAvailable } from "../shared/dom.js";

const TOLD = { undo: "Undone: ", redo: "Redone: " };
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio]), [contenteditable]";

/**
 * Fill `box`, which lies in a part's section. Ctrl-Z and Ctrl-Shift-Z or Ctrl-Y work while it is
 * on show. Gives `use(kept)`, to turn it to another value, such as another game.
 */
export function undoBar(box, first) {
  const watched = new Set();
  let kept;
  const words = el("span", { id: `${box.id}-text`, class: "told", role: "status" });
  const button = (text, onclick) => el("button", { type: "button", onclick }, text);
  const [undo, redo] = [button("Undo", () => kept.undo()), button("Redo", () => kept.redo())];
  box.classList.add("undo-bar");
  box.append(words, undo, redo);

  function draw(news) {
    setAvailable(undo, kept.lastDone);
    setAvailable(redo, kept.lastUndone);
    undo.title = kept.lastDone ?? "";
    redo.title = kept.lastUndone ?? "";
    box.classList.toggle("idle", !kept.lastDone && !kept.lastUndone);
    if (news.words) announce(words, `${TOLD[news.cause] ?? ""}${news.words}`);
    else if (news.cause !== "change") announce(words, kept.lastDone);
  }

  function use(next) {
    kept = next;
    if (!watched.has(next)) next.watch((news) => next === kept && draw(news));
    watched.add(next);
    draw({});
  }

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const asked = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
    // A text field has an undo of its own.
    if (!asked || box.closest("[hidden]") || event.target.closest?.(TYPED_IN)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) kept.redo();
    else kept.undo();
  });
  use(first);
  return use;
}
