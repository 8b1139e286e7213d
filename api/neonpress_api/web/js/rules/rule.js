// One rule, with its source and its related rules.

import { el } from "../shared/dom.js";
import { ruleLink } from "../shared/problems.js";
import { prose } from "./prose.js";

const SOURCES = {
  book: "From the book",
  author: "From the author, elsewhere",
  house: "House ruling: ours, not the author’s",
};

/** `games` and `titles` give the names of games and of rules by id. */
export function ruleArticle(rule, { games, titles }) {
  const game = games.get(rule.game) ?? rule.game;
  const related = rule.related.map((id) => ruleLink(id, titles.get(id) ?? id));
  const seeAlso = el("span", { class: "hint" }, "See also");
  return el(
    "article",
    { class: "rule" },
    el("p", { class: "label" }, rule.kind === "term" ? `${game} · glossary` : game),
    el("h2", { tabindex: -1 }, rule.title),
    prose(rule.text),
    el("p", { class: `source ${rule.source}` }, SOURCES[rule.source] ?? rule.source),
    related.length > 0 && el("p", { class: "related" }, seeAlso, related),
  );
}
