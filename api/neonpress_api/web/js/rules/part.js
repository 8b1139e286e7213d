// Rule search, and one rule by itself at #rules/<id>.

import { ask, askAll } from "../shared/api.js";
import { gameTitles, requestSchemas } from "../shared/catalog.js";
import { announce, byId, onSubmit, redraw } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { problemNodes, showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { ruleArticle } from "./rule.js";

export async function start() {
  const [games, schemas] = await Promise.all([gameTitles(), requestSchemas("api")]);
  const rules = await askAll("/v1/rules", { limit: schemas.rules.properties.limit.maximum });
  const names = { games, titles: new Map(rules.map(({ id, title }) => [id, title])) };
  startSearch(names);
  return startLookUp(names);
}

function startSearch(names) {
  const [query, list, more] = ["query", "rule-list", "more-rules"].map(byId);
  const games = [...names.games].map(([value, label]) => ({ value, label }));
  const game = select("game", [{ value: "", label: "Both games" }, ...games]);
  byId("search").append(field("Game", game));
  let offset = 0;

  const refresh = follow({
    view: list,
    load: () => ask("/v1/rules", { query: { q: query.value.trim(), game: game.value, offset } }),
    show({ items, total }) {
      const articles = items.map((rule) => ruleArticle(rule, names));
      redraw(list, [...list.children].slice(0, offset), articles);
      // The button that had the focus has moved down the page, or gone.
      if (offset) articles[0]?.querySelector("h2").focus();
      more.hidden = list.children.length >= total;
      announce(byId("found"), found(total, query.value.trim()));
      showProblems(byId("search-problems"), [], { field: query });
    },
    fail: (problems) => showProblems(byId("search-problems"), problems, { field: query }),
  });

  function search(delay) {
    offset = 0;
    more.hidden = true;
    refresh(delay);
  }

  byId("search").addEventListener("input", () => search());
  onSubmit(byId("search"), () => search(0));
  more.addEventListener("click", () => {
    offset = list.children.length;
    refresh(0);
  });
  search(0);
}

function found(total, words) {
  if (!total) return `Nothing matches “${words}”. Try fewer or other words.`;
  return words ? `${counted(total, "result")} for “${words}”.` : `All ${total} rules and terms.`;
}

/** Gives the function that shows the rule of an id, or the search if there is no id. */
function startLookUp(names) {
  const body = byId("one-rule-body");
  let wanted;

  const refresh = follow({
    view: body,
    // The id comes from the address already encoded, but for what would end a path's segment.
    load: () => wanted && ask(`/v1/rules/${wanted.replace(/[/?#\\]/g, encodeURIComponent)}`),
    show(rule) {
      redraw(body, rule ? ruleArticle(rule, names) : null);
      body.querySelector("h2")?.focus({ preventScroll: true });
    },
    fail: (problems) => redraw(body, problemNodes(problems)),
  });

  return (id) => {
    wanted = id;
    byId("one-rule").hidden = !id;
    byId("searching").hidden = Boolean(id);
    refresh(0);
  };
}
