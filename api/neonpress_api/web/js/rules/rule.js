// One rule, with its tables and figures, its source and its related rules.

import { el } from "../shared/dom.js";
import { ruleLink } from "./address.js";
import { drawing } from "./drawing.js";
import { prose } from "./prose.js";

const SOURCES = {
  book: "From the book",
  author: "From the author, elsewhere",
  house: "House ruling: ours, not the author’s",
};
// In letters. On a phone, a table with such a row shows each row as a list.
const LONG_ROW = 60;

export function ruleArticle(rule, book, { linked, inChapter } = {}) {
  const where = book.chapters.get(rule.chapter ?? `${rule.game}.glossary`).title;
  const related = rule.related.map((id) => ruleLink(id, book.rules.get(id)?.title ?? id));
  const seeAlso = el("span", { class: "hint", lang: "en" }, "See also");
  return el(
    "article",
    { class: "rule", lang: book.lang },
    !inChapter && el("p", { class: "label" }, `${book.games.get(rule.game)} · ${where}`),
    el(
      inChapter ? "h3" : "h2",
      { tabindex: -1 },
      linked ? ruleLink(rule.id, rule.title) : rule.title,
    ),
    prose(rule.text),
    (rule.parts ?? []).flatMap(part),
    el("p", { class: `source ${rule.source}`, lang: "en" }, SOURCES[rule.source] ?? rule.source),
    related.length > 0 && el("p", { class: "related" }, seeAlso, related),
  );
}

function part({ text, note, figure, table }) {
  if (text) return prose(text);
  if (note) return el("div", { class: "aside" }, prose(note));
  const { caption } = figure ?? table;
  return el(
    "figure",
    { class: figure && "aside" },
    figure ? drawing(figure.svg) : grid(table),
    caption ? el("figcaption", {}, prose(caption)) : null,
  );
}

function grid({ columns, rows }) {
  const mark = (source) =>
    source !== "book" &&
    el("span", { class: `mark ${source}`, role: "img", "aria-label": SOURCES[source] });
  const head = columns.map(({ title, source }) =>
    el(title ? "th" : "td", { scope: title ? "col" : null }, title, mark(source)),
  );
  const line = ({ cells: [name, ...cells], source }) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        el("b", {}, name.split("\n")[0]),
        mark(source),
        name.replace(/.*/, ""),
      ),
      cells.map((cell, i) =>
        el(
          "td",
          { "data-label": columns[i + 1].title, "data-source": columns[i + 1].source },
          cell,
        ),
      ),
    );
  const long = columns.length > 2 && rows.some(({ cells }) => cells.join("").length > LONG_ROW);
  const headed = columns.some(({ title }) => title);
  return el(
    "table",
    { class: long && "long" },
    headed && el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows.map(line)),
  );
}
