// An attack or a compel reaches its target's phone, whichever part is on show.

import { el } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { table } from "../table/table.js";
import { characters, isReferee, plays, sheetOf, waitingFor } from "./people.js";

/** @type {string | undefined} */
let shown;

function draw() {
  const [, part, open] = location.hash.match(/^#([^/]*)\/?(.*)/) ?? [];
  /** @param {import("./people.js").Character} who */
  function calls({ id, player }) {
    const sheet = sheetOf(id);
    const hers = plays(id) && !(isReferee() && player);
    return hers && (sheet?.hit || sheet?.compels) && !(part === "crew" && open === id);
  }
  const who = characters().find(calls);
  const message = who && `${who.name} has ${waitingFor(sheetOf(who.id))}.`;
  // A link that is drawn again loses a tap.
  if (message === shown) return;
  shown = message;
  notify("crew", message, el("a", { href: `#crew/${who?.id}` }, "Open the sheet"));
}

export function startCalls() {
  table.watch(draw);
  addEventListener("hashchange", draw);
  draw();
}
