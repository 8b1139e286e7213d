// Names, verbs and prompts for whoever is stuck.

import { ask } from "../../shared/api.js";
import { el, redraw } from "../../shared/dom.js";
import { button } from "./parts.js";

const COUNT = 4;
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
  const load = () => offer(words, "/v1/verge/prompts", { kind, count: 1 }, ([{ text }]) => text);
  return el(
    "div",
    { class: "prompt" },
    button("prompt", "Stuck? Get a prompt", load, { class: "quiet" }),
    words,
  );
}
