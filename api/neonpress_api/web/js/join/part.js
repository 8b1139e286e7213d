// #join/ID/KEY: sit down at that table, and leave the key nowhere in the address or the history.

import { ApiError } from "../shared/api.js";
import { byId, el, redraw } from "../shared/dom.js";
import { problemNodes, problemsOf } from "../shared/problems.js";
import { table } from "../table/table.js";
import { tables } from "../table/tables.js";

// A chat may leave a full stop or a bracket on the end.
const LINK = /^([\w-]+)\/([\w-]+)(?:%20|[/.,;:!?)\]])*$/;
const LARGE_SCREEN = "(min-width: 56rem) and (orientation: landscape)";
const ASK_AGAIN = "Ask your GM to show your code, under Table, and scan it.";
const CUT_SHORT = "This link is not whole. Part of it may have been lost in copying.";
/** @type {Record<number, string>} */
const REASONS = {
  401: "This link has ended, or was mistyped. A seat’s link ends when the seat is given to a new phone.",
  404: "This server has no such table. It may have been deleted, or the link mistyped.",
};

function destination() {
  const { role, game, characters } = table.view;
  if (role === "watcher" && matchMedia(LARGE_SCREEN).matches) return "#tv";
  if (role === "gm") return "#table";
  return game ? "#network/map" : characters.length ? "#crew" : "#table";
}

/** @param {Element[]} [reason] With none, it is still trying. */
function show(reason) {
  redraw(byId("join-title"), reason ? "Not at the table yet" : "Joining…");
  const way = el("p", {}, el("a", { href: "#table" }, "See the tables that this browser has"));
  redraw(byId("join-outcome"), reason && [...reason, el("p", {}, ASK_AGAIN), way]);
}

/** @param {string} rest */
async function join(rest) {
  history.replaceState(null, "", "#join");
  const [, id, key] = rest.match(LINK) ?? [];
  if (!key) return show(rest ? problemNodes([{ message: CUT_SHORT }]) : []);
  show();
  try {
    await tables.join(id, key);
    if (location.hash === "#join") location.replace(destination());
  } catch (error) {
    const message = error instanceof ApiError && REASONS[error.status];
    show(problemNodes(message ? [{ message }] : problemsOf(error)));
  }
}

export const start = () => join;
