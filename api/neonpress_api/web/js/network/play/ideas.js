// Names, verbs and prompts for whoever is stuck.

import { ask } from "../../shared/api.js";
import { el, redraw } from "../../shared/dom.js";
import { button } from "./parts.js";

const COUNT = 4;
const LISTS = "/v1/verge/lists";
let lists;
let wish = new AbortController();

async function offer(box, path, query, make) {
  wish.abort();
  wish = new AbortController();
  // Ideas are a courtesy: without the server the form still works, and the page has said why.
  const reply = await ask(path, { query, stale: wish.signal }).catch(() => undefined);
  if (reply) redraw(box, make(reply.items));
}

/** Chips from `/ideas` or `/verbs`. A tap calls `take(item)`. */
export function ideas(list, query, take) {
  const box = el("div", { class: "chips ideas", role: "group", "aria-label": "Ideas" });
  const more = button("more-ideas", "More ideas", () => load(), { class: "more" });
  const chips = (items) => [
    more,
    ...items.map((item) => button(null, item.name ?? item.verb, () => take(item))),
  ];
  const load = () => offer(box, `/v1/verge/${list}`, { ...query, count: COUNT }, chips);
  load();
  return box;
}

export function prompt(kind) {
  const words = el("p", { class: "hint", "aria-live": "polite" });
  const load = () => offer(words, "/v1/verge/prompts", { kind, count: 1 }, ([one]) => one?.text ?? "None.");
  return el(
    "div",
    { class: "prompt" },
    button("prompt", "Stuck? Get a prompt", load, { class: "quiet" }),
    listButtons(words),
    words,
  );
}

/** A button for each list that the server's packs add. What it draws is shown in `words`. */
function listButtons(words) {
  const box = el("span");
  const drawing = ({ id, name }) => {
    const load = () => offer(words, LISTS, { id, count: 1 }, ([{ entries }]) => entries[0]);
    return button(`list-${id}`, name, load, { class: "quiet" });
  };
  lists ??= ask(LISTS, { query: { count: 1 } }).catch(() => {
    lists = undefined;
  });
  lists.then((reply) => box.append(...(reply?.items ?? []).map(drawing)));
  return box;
}

export function ownLists() {
  const words = el("p", { class: "hint", "aria-live": "polite" });
  return el("div", { class: "own-lists" }, listButtons(words), words);
}
