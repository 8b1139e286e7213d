// The rules to read: the contents at #rules, a search at #rules/?q=…, a chapter or rule at #rules/<id>.

import { ask, askAll } from "../shared/api.js";
import { gameTitles, requestSchemas } from "../shared/catalog.js";
import { byId, redraw } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { problemNodes } from "../shared/problems.js";
import { chapterPage, contents, rulePage } from "./pages.js";
import { keepPlaces, placeHere, returnTo } from "./place.js";
import { startSearch } from "./search.js";

export async function start() {
  const book = await loadBook();
  const [search, read] = [startSearch(book), startReading(book)];
  redraw(byId("rule-contents"), contents(book));
  keepPlaces(byId("part-rules"));
  return (rest) => {
    const searching = !rest || rest.startsWith("?");
    byId("searching").hidden = !searching;
    byId("one-rule").hidden = searching;
    read(searching ? "" : rest, placeHere());
    search(searching && new URLSearchParams(rest), placeHere());
  };
}

/** All of it at once, so that no turn of a page waits. A glossary is a game's last chapter. */
async function loadBook() {
  const all = requestSchemas("api").then(({ rules }) =>
    askAll("/v1/rules", { limit: rules.properties.limit.maximum }),
  );
  const [games, rules, { items }] = await Promise.all([gameTitles(), all, ask("/v1/chapters")]);
  const glossaries = [...games.keys()].map((game) => {
    const terms = rules.filter((rule) => rule.game === game && rule.kind === "term");
    terms.sort((a, b) => a.title.localeCompare(b.title));
    return { id: `${game}.glossary`, game, title: "Glossary", rules: terms.map(({ id }) => id) };
  });
  const index = (list) => new Map(list.map((each) => [each.id, each]));
  return { games, rules: index(rules), chapters: index([...items, ...glossaries]) };
}

function startReading(book) {
  const view = byId("one-rule");
  let wanted;

  function show(title, nodes, place) {
    document.title = `${title} · Neonpress`;
    redraw(view, nodes);
    view.querySelector("h2")?.focus({ preventScroll: true });
    returnTo(place, view);
  }

  const showRule = (rule, place) =>
    show(`${rule.title} · ${book.games.get(rule.game)}`, rulePage(rule, book), place);

  // The server knows an id in other capitals, and what a misspelt one meant.
  const lookUp = follow({
    view,
    // The id comes from the address already encoded, but for what would end a path's segment.
    load: (stale) =>
      wanted && ask(`/v1/rules/${wanted.replace(/[/?#\\]/g, encodeURIComponent)}`, { stale }),
    show: (rule) => rule && showRule(rule),
    fail: (problems) => show("No such rule", problemNodes(problems)),
  });

  return (id, place) => {
    const [rule, chapter] = [book.rules.get(id), book.chapters.get(id)];
    wanted = rule || chapter ? "" : id;
    lookUp(0);
    if (rule) showRule(rule, place);
    else if (chapter)
      show(`${chapter.title} · ${book.games.get(chapter.game)}`, chapterPage(chapter, book), place);
    else redraw(view);
  };
}
