// The drafts that are not in the form: rows to mend, and what was left half typed.

import { bringIntoView, byId, el, redraw } from "../shared/dom.js";
import { withoutCommands } from "../shared/problems.js";
import { capitalised, counted } from "../shared/words.js";
import { same } from "../store/patch.js";
import { deck, dropDraft } from "./deck.js";
import { focusUndo } from "./deck-list.js";
import { current } from "./drafts.js";

const MOST_SHOWN = 50;

/** Above the form: an imported row as it was typed, and its fault, which the form may not see. */
export function mending({ row, fault }) {
  return [
    row && el("p", {}, el("b", {}, "In the file: "), row),
    fault && el("p", { class: "remark" }, withoutCommands(fault)),
  ];
}

/** Gives `draw`, to call when the form has taken another draft. */
export function startDraftList(resume) {
  let shown;

  function draw() {
    const drafts = deck.value.drafts.filter(({ id, untouched }) => id !== current.id && !untouched);
    if (same(drafts, shown)) return;
    shown = drafts;
    const more = drafts.length - MOST_SHOWN;
    const rest = more > 0 && el("li", { class: "hint" }, `And ${more} more.`);
    redraw(byId("drafts"), drafts.slice(0, MOST_SHOWN).map(row), rest);
    byId("drafts-box").hidden = byId("to-drafts").hidden = !drafts.length;
    byId("to-drafts").textContent = counted(drafts.length, "draft");
  }

  function row(draft) {
    const { id, upgrade, line, card, source, fault } = draft;
    const name = upgrade.aspect ? `“${upgrade.aspect}”` : "an unnamed draft";
    const from = card ? `Changes to “${card.upgrade.aspect}”` : capitalised(source ?? "");
    const button = (text, onclick) =>
      el(
        "button",
        {
          id: `${text}-${id}`,
          type: "button",
          class: "quiet",
          "aria-label": `${text} ${name}`,
          onclick,
        },
        text,
      );
    const discard = () => {
      dropDraft(id, `Discarded ${name}.`);
      focusUndo();
    };
    const details = el("span", { class: "hint" }, [from, line].filter(Boolean).join(" · "));
    return el(
      "li",
      { class: "entry" },
      el(
        "div",
        { class: "about" },
        el("p", {}, el("b", {}, upgrade.aspect ?? "No name yet"), details),
      ),
      el(
        "div",
        { class: "tools" },
        button(source ? "Mend" : "Continue", () => resume(draft)),
        button("Discard", discard),
      ),
      fault && el("p", { class: "remark" }, withoutCommands(fault)),
    );
  }

  byId("to-drafts").addEventListener("click", () => {
    byId("drafts-title").focus({ preventScroll: true });
    bringIntoView(byId("drafts-box"), byId("drafts-title"));
  });
  deck.watch(draw);
  return draw;
}
