// The search form and its results. What is typed goes into the address.

import { ask } from "../shared/api.js";
import { announce, byId, onSubmit, redraw } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { addressOf } from "./address.js";
import { returnTo } from "./place.js";
import { ruleArticle } from "./rule.js";

const PAGE = 20;

/** Gives the function that shows the search of an address's parameters, or none. */
export function startSearch(book) {
  const [query, list, more] = ["query", "rule-list", "more-rules"].map(byId);
  const games = [...book.games].map(([value, label]) => ({ value, label }));
  const game = select("game", [{ value: "", label: "Both games" }, ...games]);
  byId("search").append(field("Game", game));
  let asked = null;

  async function load(stale) {
    const items = [];
    while (asked?.q) {
      const { q, game, wanted } = asked;
      const page = await ask("/v1/rules", {
        query: { q, game, lang: book.lang, limit: PAGE, offset: items.length },
        stale,
      });
      items.push(...page.items);
      if (items.length >= Math.min(wanted, page.total)) return { items, total: page.total };
    }
    return { items, total: 0 };
  }

  function show({ items, total }) {
    if (!asked) return;
    const { q, place, focus } = asked;
    redraw(
      list,
      items.map((rule) => ruleArticle(rule, book, { linked: true })),
    );
    more.hidden = items.length >= total;
    announce(byId("found"), q && found(total, q));
    showProblems(byId("search-problems"), [], { field: query });
    // The button that had the focus has moved down the page, or gone.
    list.children[focus]?.querySelector("h2").focus();
    if (q) returnTo(place, list);
  }

  const fail = (problems) => showProblems(byId("search-problems"), problems, { field: query });
  const refresh = follow({ view: list, load, show, fail });

  function search(extra, delay) {
    const q = query.value.trim();
    asked = { q, game: game.value, wanted: PAGE, ...extra };
    document.title = `${q && `“${q}” · `}Rules · Neonpress`;
    for (const part of byId("rule-contents").children) {
      part.hidden = Boolean(q) || !["", part.dataset.game].includes(game.value);
    }
    more.hidden = true;
    if (!q) show({ items: [], total: 0 });
    refresh(delay);
  }

  /** A search is one step of the browser's history, however it is then reworded. */
  function typed(delay) {
    const first = !asked.q && query.value.trim();
    search({}, delay);
    const address = addressOf("", { q: asked.q, game: asked.game });
    history[first ? "pushState" : "replaceState"](null, "", address);
  }

  byId("search").addEventListener("input", () => typed());
  onSubmit(byId("search"), () => typed(0));
  more.addEventListener("click", () => {
    const focus = list.children.length;
    history.replaceState({ ...history.state, wanted: focus + PAGE }, "");
    search({ wanted: focus + PAGE, focus }, 0);
  });

  return (parameters, place) => {
    asked = null;
    if (!parameters) return refresh(0);
    query.value = parameters.get("q") ?? "";
    game.value = book.games.has(parameters.get("game")) ? parameters.get("game") : "";
    search({ place, wanted: place?.wanted ?? PAGE }, 0);
    if (!asked.q) returnTo(place, byId("rule-contents"));
  };
}

function found(total, words) {
  if (!total) return `Nothing matches “${words}”. Try fewer or other words.`;
  return `${counted(total, "result")} for “${words}”.`;
}
