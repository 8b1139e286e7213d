// The deck as a list: copies, edit, and remove with undo.

import { byId, el } from "../shared/dom.js";
import { numberIn, numberInput, stepper } from "../shared/fields.js";
import { showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { undoBar } from "../store/undo-bar.js";
import { stressChip } from "./reading.js";

/** Gives `mark(id, problems)`, which shows problems in an entry's row. */
export function startDeckList(deck, edit) {
  const list = byId("deck");
  const rows = new Map();

  function remove(entries, what) {
    deck.remove(entries, `Removed ${what}.`);
    byId("deck-undo").querySelector("button").focus({ preventScroll: true });
  }

  // Rows are kept and updated, so that focus and a half-made click outlive a change.
  function draw() {
    for (const [id, row] of rows) {
      if (deck.find(id)) continue;
      row.node.remove();
      rows.delete(id);
    }
    deck.entries.forEach((entry, index) => {
      if (!rows.has(entry.id)) rows.set(entry.id, makeRow(entry.id, deck, edit, remove));
      const { node, update } = rows.get(entry.id);
      update(entry);
      if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
    });
    byId("deck-count").textContent = deck.cards ? counted(deck.cards, "card") : "";
    byId("deck-empty").hidden = deck.cards > 0;
    byId("empty-deck").hidden = deck.cards === 0;
  }

  undoBar(byId("deck-undo"), deck.kept);
  byId("empty-deck").addEventListener("click", () => {
    remove(deck.entries, counted(deck.cards, "card"));
  });
  deck.kept.watch(draw);
  draw();
  return (id, problems) => rows.has(id) && showProblems(rows.get(id).problems, problems);
}

function makeRow(id, deck, edit, remove) {
  const problems = el("div", { id: `copies-${id}-problems`, "aria-live": "polite" });
  const copies = numberInput(`copies-${id}`, { minimum: 1 });
  copies.setAttribute("aria-describedby", problems.id);
  const about = el("div", { class: "about" });
  const button = (text, onclick) => el("button", { type: "button", class: "quiet", onclick }, text);
  const editing = button("Edit", () => edit(deck.find(id)));
  const removing = button("Remove", () => {
    remove([deck.find(id)], `“${deck.find(id).upgrade.aspect}”`);
  });
  const tools = el("div", { class: "tools" }, stepper(copies, "copies"), editing, removing);

  copies.addEventListener("change", () => {
    const count = numberIn(copies);
    const good = Number.isSafeInteger(count) && count >= 1;
    const message = "Copies must be a whole number, 1 or more.";
    showProblems(problems, good ? [] : [{ message }], { field: copies });
    if (good) deck.setCopies(id, count);
  });

  let shown;
  function update(entry) {
    if (entry === shown) return;
    shown = entry;
    const { aspect, owner } = entry.upgrade;
    const sentence = el("span", { class: "hint" }, entry.sentence, owner ? ` · ${owner}` : null);
    about.replaceChildren(stressChip(entry.stress), el("p", {}, el("b", {}, aspect), sentence));
    copies.value = entry.upgrade.copies;
    copies.ariaLabel = `Copies of ${aspect}`;
    editing.ariaLabel = `Edit ${aspect}`;
    removing.ariaLabel = `Remove ${aspect}`;
    showProblems(problems, [], { field: copies });
  }

  return { node: el("li", { class: "entry" }, about, tools, problems), problems, update };
}
