// Undo and Redo for the open table, with the words of what has just happened.

import { announce, el, setAvailable } from "../shared/dom.js";
import { table } from "../table/table.js";

/** @type {Record<string, string>} */
const TOLD = { change: "", undo: "Undone: ", redo: "Redone: " };
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio]), [contenteditable]";

/**
 * Ctrl-Z and Ctrl-Shift-Z or Ctrl-Y work while the bar is on show.
 * @param {HTMLElement} box It lies in a part's section.
 */
export function undoBar(box) {
  const words = el("span", { id: `${box.id}-text`, class: "told", role: "status" });
  /** @param {"undo" | "redo"} way */
  async function step(way) {
    const { problem } = await table[way]();
    if (problem) announce(words, problem.message);
  }
  const undo = el("button", { type: "button", onclick: () => step("undo") }, "Undo");
  const redo = el("button", { type: "button", onclick: () => step("redo") }, "Redo");
  box.classList.add("undo-bar");
  box.append(words, undo, redo);

  /** @param {import("../table/table.js").News} news */
  function draw({ cause, words: said, events }) {
    const { lastDone, lastUndone } = table;
    setAvailable(undo, lastDone);
    setAvailable(redo, lastUndone);
    undo.title = lastDone ?? "";
    redo.title = lastUndone ?? "";
    box.classList.toggle("idle", !lastDone && !lastUndone && !table.view.undo);
    const outdated =
      ["open", "refused"].includes(cause) || (cause === "elsewhere" && events.length);
    if (said && cause in TOLD) announce(words, TOLD[cause] + said);
    else if (outdated || !words.textContent) announce(words, lastDone);
  }

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const asked = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
    // A text field has an undo of its own.
    const typing = event.target instanceof Element && event.target.closest(TYPED_IN);
    if (!asked || typing || box.closest("[hidden]")) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  table.watch(draw);
  draw({ cause: "open", events: [] });
}
