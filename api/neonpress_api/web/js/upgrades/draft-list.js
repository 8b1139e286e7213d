// The drafts that are not in the form: rows to mend, and what was left half typed.

import { announce, bringIntoView, byId, el } from "../shared/dom.js";
import { withoutCommands } from "../shared/problems.js";
import { betweenTaps } from "../shared/taps.js";
import { capitalised, counted } from "../shared/words.js";
import { allDrafts, current, discard, discarded, findDraft, putDrafts, watchDrafts } from "./drafts.js";

const MOST_SHOWN = 50;

/** Above the form: an imported row as it was typed, and its fault, which the form may not see. */
export function mending(draft) {
  const { row, fault } = draft;
  return [
    row && el("p", {}, el("b", {}, "In the file: "), row),
    fault && el("p", { class: "remark" }, withoutCommands(fault)),
  ];
}

const nameOf = ({ upgrade }) => (upgrade.aspect ? `“${upgrade.aspect}”` : "an unnamed draft");

export function startDraftList(resume) {
  const bringBack = byId("bring-back");

  function draw() {
    const drafts = allDrafts().filter((each) => each.id !== current.id && !each.untouched && !each.adding);
    bringBack.hidden = !discarded.length;
    if (discarded.length) announce(bringBack, `Bring back ${nameOf(discarded.at(-1))}`);
    const more = drafts.length - MOST_SHOWN;
    const rest = more > 0 && el("li", { class: "hint" }, `And ${more} more.`);
    announce(byId("drafts"), drafts.slice(0, MOST_SHOWN).map(row), rest);
    byId("drafts-box").hidden = byId("to-drafts").hidden = !drafts.length;
    byId("to-drafts").textContent = counted(drafts.length, "draft");
  }

  function row(draft) {
    const { id, upgrade, line, card, source, fault } = draft;
    const name = nameOf(draft);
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
    // A row stays while it would look the same, so it may be older than its draft.
    const latest = () => findDraft(id) ?? draft;
    const drop = () => {
      discard(latest());
      bringBack.focus({ preventScroll: true });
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
        button(source ? "Mend" : "Continue", () => resume(latest())),
        button("Discard", drop),
      ),
      fault && el("p", { class: "remark" }, withoutCommands(fault)),
    );
  }

  byId("to-drafts").addEventListener("click", () => {
    byId("drafts-title").focus({ preventScroll: true });
    bringIntoView(byId("drafts-box"), byId("drafts-title"));
  });
  bringBack.addEventListener("click", () => {
    putDrafts(discarded.pop());
    if (bringBack.hidden) byId("drafts-title").focus({ preventScroll: true });
  });
  watchDrafts(betweenTaps(draw));
  draw();
}
