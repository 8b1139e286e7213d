// The rules to read: the contents at #rules, a search at #rules/?q=…, a chapter or rule at #rules/<id>.

import { ask, askAll } from "../shared/api.js";
import { gameTitles, requestSchemas } from "../shared/catalog.js";
import { byId, redraw } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { languageMenu, onSetting, settings } from "../shared/print-settings.js";
import { problemNodes } from "../shared/problems.js";
import { chapterPage, contents, rulePage } from "./pages.js";
import { keepPlaces, placeHere, returnTo } from "./place.js";
import { startSearch } from "./search.js";

export async function start() {
  const language = await languageMenu("rules-lang");
  const book = await loadBook();
  const [search, read] = [startSearch(book), startReading(book)];
  byId("search").append(language);
  showBook(book);
  keepPlaces(byId("part-rules"));
  let shown;

  function go(rest) {
    shown = rest;
    const searching = !rest || rest.startsWith("?");
    byId("searching").hidden = !searching;
    byId("one-rule").hidden = searching;
    read(searching ? "" : rest, placeHere());
    search(searching && new URLSearchParams(rest), placeHere());
  }

  const translate = follow({
    view: byId("part-rules"),
    load: loadBook,
    show(translated) {
      showBook(Object.assign(book, translated));
      // A search changes the address without coming through here.
      go(location.hash.startsWith("#rules") ? location.hash.replace(/^#rules\/?/, "") : shown);
    },
    fail: (problems) => redraw(byId("search-problems"), problemNodes(problems)),
  });
  onSetting("lang", () => translate(0));
  return go;
}

/** A translation's credits say who made it. */
function showBook(book) {
  redraw(byId("rule-contents"), contents(book));
  const textContent = book.credits.map((credit) => credit.line).join(" ");
  Object.assign(byId("rules-credit"), { textContent, lang: book.lang, hidden: book.lang === "en" });
}

/** All of it at once, so that no turn of a page waits. A glossary is a game's last chapter. */
async function loadBook(stale) {
  const query = settings();
  const all = requestSchemas("api").then(({ rules }) =>
    askAll("/v1/rules", { ...query, limit: rules.properties.limit.maximum }),
  );
  const chapters = ask("/v1/chapters", { query, stale });
  const asked = [gameTitles(), all, chapters, ask("/v1/kit", { query, stale })];
  const [games, rules, { items }, { credits }] = await Promise.all(asked);
  const glossaries = [...games.keys()].map((game) => {
    const terms = rules.filter((rule) => rule.game === game && rule.kind === "term");
    terms.sort((a, b) => a.title.localeCompare(b.title, query.lang));
    return { id: `${game}.glossary`, game, title: "Glossary", rules: terms.map(({ id }) => id) };
  });
  const index = (list) => new Map(list.map((each) => [each.id, each]));
  return { ...query, games, credits, rules: index(rules), chapters: index([...items, ...glossaries]) };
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
      wanted &&
      ask(`/v1/rules/${wanted.replace(/[/?#\\]/g, encodeURIComponent)}`, {
        query: settings(),
        stale,
      }),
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
