// What the reader shows: the contents, a chapter, and a rule by itself.

import { el } from "../shared/dom.js";
import { addressOf, ruleLink } from "./address.js";
import { prose } from "./prose.js";
import { ruleArticle } from "./rule.js";

const chaptersOf = (game, book) => [...book.chapters.values()].filter((each) => each.game === game);

export function contents(book) {
  const entry = ({ id, number, title, rules }) => {
    const name = el("b", { lang: book.lang }, title);
    const link = ruleLink(id, [el("span", { class: "number" }, number), name]);
    link.append(
      el(
        "span",
        { class: "count" },
        `${rules.length} ${number ? "rule" : "term"}${rules.length === 1 ? "" : "s"}`,
      ),
    );
    return el("li", {}, link);
  };
  return [...book.games].map(([game, title]) =>
    el(
      "section",
      { "data-game": game },
      el("h2", {}, title),
      el("ul", { class: "rows chapters" }, chaptersOf(game, book).map(entry)),
    ),
  );
}

export function chapterPage(chapter, book) {
  const rules = chapter.rules.map((id) => book.rules.get(id));
  const index = el(
    "ul",
    { class: "index", lang: book.lang },
    rules.map(({ id, title }) => el("li", {}, ruleLink(id, title))),
  );
  return [
    trail(book.games.get(chapter.game)),
    el("h2", { tabindex: -1, lang: book.lang }, `${chapter.number ?? ""} ${chapter.title}`.trim()),
    chapter.text && el("div", { class: "lead", lang: book.lang }, prose(chapter.text)),
    el("details", {}, el("summary", {}, "In this chapter"), index),
    ...rules.map((rule) => ruleArticle(rule, book, { linked: true, inChapter: true })),
    neighbours(chaptersOf(chapter.game, book), chapter.id),
  ];
}

export function rulePage(rule, book) {
  const chapter = book.chapters.get(rule.chapter ?? `${rule.game}.glossary`);
  const order = chaptersOf(rule.game, book).flatMap(({ rules }) =>
    rules.map((id) => book.rules.get(id)),
  );
  return [
    trail(ruleLink(chapter.id, chapter.title)),
    ruleArticle(rule, book),
    neighbours(order, rule.id),
  ];
}

function trail(last) {
  const home = el("a", { href: addressOf("") }, "Contents and search");
  return el(
    "nav",
    { class: "trail", "aria-label": "Where this is" },
    home,
    el("span", { "aria-hidden": "true" }, "›"),
    last,
  );
}

function neighbours(order, id) {
  const at = order.findIndex((each) => each.id === id);
  const link = (each, label) =>
    each ? ruleLink(each.id, [el("span", { class: "label" }, label), " ", each.title]) : el("span");
  return el(
    "nav",
    { class: "neighbours", "aria-label": "Read on" },
    link(order[at - 1], "Previous"),
    link(order[at + 1], "Next"),
  );
}
