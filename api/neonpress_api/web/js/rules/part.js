// The rules to read: the contents at #rules, a search at #rules/?q=…, a chapter or rule at #rules/<id>.
// A link's ?lang= holds for this part alone, and changes nobody's print settings.

import { ask, askAll } from "../shared/api.js";
import { gameTitles, kit, requestSchemas } from "../shared/catalog.js";
import { byId, redraw } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { languageMenu, onSetting } from "../shared/print-settings.js";
import { problemNodes } from "../shared/problems.js";
import { addressOf, nameLanguage, readAddress } from "./address.js";
import { chapterPage, contents, rulePage } from "./pages.js";
import { keepPlaces, placeHere, returnTo } from "./place.js";
import { startSearch } from "./search.js";

export async function start() {
  const language = await languageMenu("rules-lang");
  const menu = language.querySelector("select");
  const usual = (await kit()).lang;
  const restNow = () => location.hash.replace(/^#rules\/?/, "");
  heedLink(restNow());
  const book = await loadBook(menu.value);
  const [search, read] = [startSearch(book), startReading(book)];
  byId("search").append(language);
  showBook(book, usual);
  keepPlaces(byId("part-rules"));
  let shown;

  function heedLink(rest) {
    const asked = readAddress(rest)[1].get("lang");
    if ([...menu.options].some(({ value }) => value === asked)) menu.value = asked;
  }

  function go(rest) {
    shown = rest;
    const [id, parameters] = readAddress(rest);
    const address = addressOf(id, Object.fromEntries(parameters));
    if (location.hash.startsWith("#rules")) history.replaceState(history.state, "", address);
    byId("searching").hidden = Boolean(id);
    byId("one-rule").hidden = !id;
    read(id, placeHere());
    search(!id && parameters, placeHere());
  }

  const translate = follow({
    view: byId("part-rules"),
    load: (stale) => loadBook(menu.value, stale),
    show(translated) {
      showBook(Object.assign(book, translated), usual);
      // A search changes the address without coming through here.
      go(location.hash.startsWith("#rules") ? restNow() : shown);
    },
    fail: (problems) => redraw(byId("search-problems"), problemNodes(problems)),
  });
  onSetting("lang", () => translate(0));
  menu.addEventListener("change", () => translate(0));
  return (rest) => {
    heedLink(rest);
    go(rest);
    if (menu.value !== book.lang) translate(0);
  };
}

/** A translation's credits say who made it. */
function showBook(book, usual) {
  nameLanguage(book.lang === usual ? undefined : book.lang);
  redraw(byId("rule-contents"), contents(book));
  const textContent = book.credits.map((credit) => credit.line).join(" ");
  Object.assign(byId("rules-credit"), { textContent, lang: book.lang, hidden: book.lang === "en" });
}

/** All of it at once, so that no turn of a page waits. A glossary is a game's last chapter. */
async function loadBook(lang, stale) {
  const query = { lang };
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
        query: { lang: book.lang },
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
