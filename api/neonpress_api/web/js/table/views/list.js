// The tables that this browser has keys to. One that is set aside stays until it is deleted for good.

import { announce, byId, el } from "../../shared/dom.js";
import { problemsOf, showProblems } from "../../shared/problems.js";
import { working } from "../../shared/taps.js";
import { counted } from "../../shared/words.js";
import { tables } from "../tables.js";
import { button, keepRows } from "./rows.js";
import { titleOf, whoIs } from "./terms.js";

/** @typedef {ReturnType<typeof tables.list>[number]} Item */

/** @param {Item} item */
function about(item) {
  const { nodes, cards, unsent, ended, opened } = item;
  const facts = [
    ended ? "Your key has ended" : whoIs(item),
    nodes && counted(nodes, "node"),
    cards && counted(cards, "card"),
    unsent && `${counted(unsent, "change")} not sent`,
    new Date(opened).toLocaleDateString([], { day: "numeric", month: "short" }),
  ];
  const open = item.open && el("span", { class: "tag" }, "Open");
  return [el("b", {}, titleOf(item), open), " ", el("span", {}, facts.filter(Boolean).join(" · "))];
}

/**
 * @param {HTMLElement} box It needs an id.
 * @param {{onOpen?: (id: string) => unknown}} [options]
 */
export function startTableList(box, { onOpen } = {}) {
  const [list, asideList] = [el("ul", { class: "tables" }), el("ul", { class: "tables" })];
  const summary = el("summary");
  const aside = el("details", { class: "set-aside" }, summary, asideList);
  const outcome = el("div", { class: "outcome", role: "status", tabindex: -1 });
  /** @type {string | undefined} The table that is about to be deleted, if the user says so. */
  let doomed;
  box.append(list, outcome, aside);

  /** @type {(verb: string, item: Item) => string} */
  const idOf = (verb, { id }) => `${box.id}-${verb}-${id}`;

  /** @type {(verb: string, words: string, item: Item, action: (item: Item) => unknown) => Element} */
  const quiet = (verb, words, item, action) =>
    button(words, () => action(item), {
      id: idOf(verb, item),
      class: "quiet",
      "aria-label": `${words}: ${titleOf(item)}`,
    });

  /** @param {Item} item */
  function setAside(item) {
    tables.setAside(item.id);
    const undo = button("Undo", () => bringBack(item), { class: "quiet" });
    outcome.replaceChildren(el("p", { class: "done" }, `Set aside “${titleOf(item)}”. `, undo));
    undo.focus();
  }

  /** @param {Item} item */
  function bringBack(item) {
    tables.bringBack(item.id);
    announce(outcome);
    byId(idOf("open", item))?.focus();
  }

  /** @type {(item: Item, asking: boolean) => void} */
  function ask(item, asking) {
    doomed = asking ? item.id : undefined;
    draw();
    byId(idOf(asking ? "keep" : "delete", item))?.focus();
  }

  /** @param {Item} item */
  async function destroy(item) {
    try {
      await tables.destroy(item.id);
      const verb = isHers(item) ? "Deleted" : "Forgot";
      announce(outcome, el("p", { class: "done" }, `${verb} “${titleOf(item)}”.`));
    } catch (error) {
      showProblems(outcome, problemsOf(error));
    }
    outcome.focus();
  }

  /** @param {Item} item */
  function row(item) {
    const open = () => {
      tables.open(item.id);
      onOpen?.(item.id);
    };
    const attributes = {
      id: idOf("open", item),
      class: "task",
      "aria-current": item.open && "true",
    };
    const opener = button(about(item), open, attributes);
    return el("li", {}, opener, quiet("aside", "Set aside", item, setAside));
  }

  /** @param {Item} item */
  function asideRow(item) {
    const words = isHers(item) ? "Delete for good" : "Forget";
    if (item.id !== doomed) {
      const ways = [
        quiet("back", "Bring back", item, bringBack),
        quiet("delete", words, item, () => ask(item, true)),
      ];
      return el("li", {}, el("p", {}, about(item)), el("div", { class: "actions" }, ways));
    }
    const question = isHers(item)
      ? `Delete “${titleOf(item)}” from the server, for everyone at it? That cannot be undone.`
      : `Forget your key to “${titleOf(item)}”? To come back you will need a code from its GM.`;
    const answers = [
      button(words, (self) => working(self, () => destroy(item)), { class: "danger" }),
      button("Keep it", () => ask(item, false), {
        id: idOf("keep", item),
        "aria-describedby": idOf("question", item),
      }),
    ];
    const asked = el("p", { id: idOf("question", item) }, question);
    return el("li", { class: "question" }, asked, el("div", { class: "actions" }, answers));
  }

  /** @type {string[]} Rows keep their order while they are on show, though one is opened. */
  let order = [];

  function draw() {
    if (!box.offsetParent) order = [];
    const items = tables.list().sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    order = items.map(({ id }) => id);
    const put = items.filter((item) => item.aside);
    keepRows(list, items.filter((item) => !item.aside).map(row));
    keepRows(asideList, put.map(asideRow));
    summary.textContent = `Set aside (${put.length})`;
    aside.hidden = !put.length;
  }

  tables.watch(draw);
  draw();
}

/** @param {Item} item */
const isHers = ({ role, ended }) => role === "gm" && !ended;
