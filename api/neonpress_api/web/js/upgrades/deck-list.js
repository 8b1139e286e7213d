// The deck as a list: each card with its copies, and buttons to edit and remove it.

import { byId, el } from "../shared/dom.js";
import { numberIn, numberInput, stepper } from "../shared/fields.js";
import { showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { same } from "../store/patch.js";
import { BAD_COPIES, copiesIn, deck, isCount, removeAll, removeCard, setCopies } from "./deck.js";
import { stressChip } from "./reading.js";

/** For when the button that had the focus has gone. */
export const focusUndo = () =>
  byId("deck-undo").querySelector("button").focus({ preventScroll: true });

/** Gives `mark(id, problems)`, which shows problems in a card's row. */
export function startDeckList(edit) {
  const list = byId("deck");
  const rows = new Map();
  let shown;

  // Rows are kept and updated, so that focus and a half-made click outlive a change.
  function draw() {
    const { cards } = deck.value;
    if (cards === shown) return;
    shown = cards;
    const ids = new Set(cards.map((card) => card.id));
    for (const [id, row] of rows) {
      if (ids.has(id)) continue;
      row.node.remove();
      rows.delete(id);
    }
    let next = list.firstChild;
    for (const card of cards) {
      if (!rows.has(card.id)) rows.set(card.id, makeRow(card.id, edit));
      const { node, update } = rows.get(card.id);
      update(card);
      if (node === next) next = node.nextSibling;
      else list.insertBefore(node, next);
    }
    byId("deck-count").textContent = cards.length ? counted(copiesIn(cards), "card") : "";
    byId("deck-empty").hidden = cards.length > 0;
    byId("empty-deck").hidden = cards.length === 0;
  }

  byId("empty-deck").addEventListener("click", () => {
    removeAll(`Removed ${counted(copiesIn(shown), "card")}.`);
    focusUndo();
  });
  deck.watch(draw);
  draw();
  return (id, problems) => rows.has(id) && showProblems(rows.get(id).problems, problems);
}

function makeRow(id, edit) {
  let card;
  const problems = el("div", { id: `copies-${id}-problems`, "aria-live": "polite" });
  const copies = numberInput(`copies-${id}`, { minimum: 1 });
  copies.setAttribute("aria-describedby", problems.id);
  const about = el("div", { class: "about" });
  const button = (text, onclick) => el("button", { type: "button", class: "quiet", onclick }, text);
  const editing = button("Edit", () => edit(card));
  const removing = button("Remove", () => {
    removeCard(card);
    focusUndo();
  });
  const tools = el("div", { class: "tools" }, stepper(copies, "copies"), editing, removing);

  // At each key, so that a reload loses none. A blank is a fault only once the field is left.
  for (const type of ["input", "change"]) {
    copies.addEventListener(type, () => {
      const count = numberIn(copies);
      if (isCount(count)) setCopies(card, count);
      else if (type === "change") showProblems(problems, [BAD_COPIES], { field: copies });
    });
  }

  function update(next) {
    if (same(next, card)) return;
    card = next;
    const { aspect, owner, note } = card.upgrade;
    const hint = (text, lang) => el("span", { class: "hint", lang }, text);
    const name = el(
      "span",
      {},
      el("b", {}, aspect),
      owner ? [" ", el("span", { class: "tag owner" }, owner)] : null,
    );
    const hints = [hint(card.sentence, card.lang), note ? hint(`Note: ${note}`) : null];
    about.replaceChildren(stressChip(card.stress), el("p", {}, name, hints));
    copies.value = card.upgrade.copies;
    copies.ariaLabel = `Copies of ${aspect}`;
    editing.ariaLabel = `Edit ${aspect}`;
    removing.ariaLabel = `Remove ${aspect}`;
    showProblems(problems, [], { field: copies });
  }

  return { node: el("li", { class: "entry" }, about, tools, problems), problems, update };
}
