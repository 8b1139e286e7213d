// The network box: what is typed is kept, checked, advised on and drawn.

import { ask } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { showProblems } from "../shared/problems.js";
import { keep } from "../store/store.js";
import { FILE_NAME, startPoster } from "./poster.js";

const TYPING_PAUSE_MS = 500;

export async function start() {
  const box = byId("edges");
  const isWhole = ({ text, seed }) => typeof text === "string" && Number.isInteger(seed);
  const kept = keep("network", { blank: { text: "", seed: 0 }, valid: isWhole });
  let seed = 0;

  const network = () => ({ text: box.value.trim() ? box.value : "", seed });
  const showInBox = (problems) =>
    showProblems(byId("network-problems"), problems, {
      field: box,
      place: ({ line }) => line && lineButton(box, line),
    });
  const poster = await startPoster(network, showInBox);

  const check = follow({
    view: byId("network-problems"),
    load: (stale) => review(network().text, stale),
    show(remarks) {
      showInBox(remarks);
      poster.draw();
    },
    fail(problems) {
      showInBox(problems);
      poster.suspend();
    },
  });

  function changed(delay) {
    byId("use-example").hidden = Boolean(network().text);
    byId("rearrange").hidden = byId("poster-handout").hidden = !network().text;
    byId("network-yaml").hidden = !network().text;
    poster.hold();
    check(delay);
  }

  function edited(delay) {
    kept.change(null, () => ({ text: box.value, seed }));
    changed(delay);
  }

  function restore(stored) {
    ({ text: box.value, seed } = stored);
    changed(0);
  }

  box.addEventListener("input", () => edited(TYPING_PAUSE_MS));
  byId("use-example").addEventListener("click", () => {
    box.value = byId("network-example").content.textContent;
    box.focus();
    edited(0);
  });
  byId("rearrange").addEventListener("click", () => {
    seed += 1;
    edited(0);
  });
  kept.watch(({ cause }) => cause === "elsewhere" && restore(kept.value));
  restore(kept.value);
}

/** The warnings and advice on a network that can be read. */
async function review(text, stale) {
  if (!text) return [];
  const { content, warnings } = await ask("/v1/files", {
    body: text,
    query: { name: FILE_NAME, kind: "network" },
    stale,
  });
  const { advice } = await ask("/v1/verge/reports", { json: { game: content }, stale });
  // The check of a file gives each piece of advice its line, and the report gives it its rule.
  const rules = new Map(advice.map(({ text, rule }) => [text, rule]));
  return warnings.map((warning) => ({ ...warning, rule: rules.get(warning.message) }));
}

/** A button that selects a line of the box. */
function lineButton(box, line) {
  const onclick = () => {
    const lines = box.value.split("\n");
    const from = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    // A browser scrolls to the caret when a box takes focus, but not to a selection.
    box.setSelectionRange(from, from);
    box.focus();
    box.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
  };
  return el("button", { type: "button", class: "line", onclick }, `Line ${line}`);
}
