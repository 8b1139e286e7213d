// The deck as a list: each card with its copies, and buttons to edit and remove it.

import { byId, el } from "../shared/dom.js";
import { numberIn, numberInput, stepper } from "../shared/fields.js";
import { settings } from "../shared/print-settings.js";
import { showProblems } from "../shared/problems.js";
import { betweenTaps } from "../shared/taps.js";
import { counted } from "../shared/words.js";
import { same } from "../shared/values.js";
import { table } from "../table/table.js";
import { BAD_COPIES, cards, changeable, copiesIn, editCard, findCard, isCount, removeCards } from "./deck.js";
import { allDrafts, watchDrafts } from "./drafts.js";
import { stressChip } from "./reading.js";

/** For when the button that had the focus has gone. */
const focusUndo = () =>
  byId("deck-undo").querySelector("button").focus({ preventScroll: true });

/** The deck, and after it the new cards that the server has yet to read. */
function listed() {
  const adding = allDrafts().filter((draft) => draft.adding);
  const mayChange = changeable();
  const held = cards().map((card) => ({
    ...card,
    offered: mayChange(card),
    unread: adding.some((draft) => draft.card?.id === card.id),
  }));
  const coming = adding.filter(({ id, card }) => !card && !held.some((each) => each.id === id));
  const standIn = ({ id, upgrade, line }) => ({ copies: 1, ...upgrade, id, sentence: line, offered: true, unread: true });
  return [...held, ...coming.map(standIn)];
}

/** Gives `mark(id, problems)`, which shows problems in a card's row. */
export function startDeckList(edit) {
  const list = byId("deck");
  const rows = new Map();

  // Rows are kept and updated, so that focus and a half-made click outlive a change.
  function draw() {
    const shown = listed();
    const ids = new Set(shown.map((card) => card.id));
    for (const [id, row] of rows) {
      if (ids.has(id)) continue;
      row.node.remove();
      rows.delete(id);
    }
    let next = list.firstChild;
    for (const card of shown) {
      if (!rows.has(card.id)) rows.set(card.id, makeRow(card.id, edit));
      const { node, update } = rows.get(card.id);
      update(card);
      if (node === next) next = node.nextSibling;
      else list.insertBefore(node, next);
    }
    byId("deck-count").textContent = shown.length ? counted(copiesIn(cards()), "card") : "";
    byId("deck-empty").hidden = shown.length > 0;
    byId("empty-deck").hidden = !shown.length || table.view.role !== "gm";
  }

  byId("empty-deck").addEventListener("click", () => {
    removeCards(`Removed ${counted(copiesIn(cards()), "card")}.`, cards());
    focusUndo();
  });
  watchDrafts(betweenTaps(draw));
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
    removeCards(`Removed “${card.aspect}”.`, [card]);
    focusUndo();
  });
  const tools = el("div", { class: "tools" }, stepper(copies, "copies"), editing, removing);

  // At each key, so that a reload loses none. A blank is a fault only once the field is left.
  for (const type of ["input", "change"]) {
    copies.addEventListener(type, () => {
      const count = numberIn(copies);
      const faults = isCount(count) || type === "input" ? [] : [BAD_COPIES];
      showProblems(problems, faults, { field: copies });
      if (type === "change" || !isCount(count) || count === findCard(id)?.copies) return;
      const words = `${count} ${count === 1 ? "copy" : "copies"} of “${card.aspect}”.`;
      editCard(words, card, { copies: count });
    });
  }

  // Another device's count waits until the field is left.
  copies.addEventListener("blur", () => copies.ariaInvalid || (copies.value = findCard(id)?.copies));
  const node = el("li", { class: "entry" }, about, tools, problems);

  function update(next) {
    if (same(next, card)) return;
    card = next;
    const { aspect = "…", owner, note, offered, unread } = card;
    const hint = (text, lang) => el("span", { class: "hint", lang }, text);
    const name = el(
      "span",
      {},
      el("b", {}, aspect),
      owner ? [" ", el("span", { class: "tag owner" }, owner)] : null,
      !offered && card.copies > 1 && ` × ${card.copies}`,
    );
    const hints = [hint(card.sentence, settings().lang), note ? hint(`Note: ${note}`) : null];
    about.replaceChildren(stressChip(card.stress ?? "…"), el("p", {}, name, hints));
    node.ariaBusy = unread ? "true" : null;
    Object.assign(tools, { hidden: !offered, inert: unread });
    if (document.activeElement !== copies) copies.value = card.copies;
    copies.ariaLabel = `Copies of ${aspect}`;
    editing.ariaLabel = `Edit ${aspect}`;
    removing.ariaLabel = `Remove ${aspect}`;
    showProblems(problems, card.problem ? [{ message: card.problem }] : []);
    copies.ariaInvalid = null;
  }

  return { node, problems, update };
}
