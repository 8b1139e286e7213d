// The kit's handouts, by game, with the forms of one thing together.

import { ask } from "../shared/api.js";
import { gameTitles, kit, requestSchemas } from "../shared/catalog.js";
import { byId, el } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { field, select } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { groupBy } from "../shared/lists.js";
import { addSettings, onSetting, settings } from "../shared/print-settings.js";
import { counted } from "../shared/words.js";

const BLANK_POSTER = /^verge-poster\b/;

/** Where each file's count of pages goes, and each game's for a first evening. */
const counts = new Map();

export async function start() {
  const [{ items }, games, schemas] = await Promise.all([
    kit(),
    gameTitles(),
    requestSchemas("api"),
    addSettings(byId("kit-settings"), "paper", "theme"),
  ]);
  const seats = seatsMenu(schemas["kit-file"].properties.seats);
  for (const [game, own] of groupBy(items, (item) => item.game)) {
    const first = own.filter((item) => item.essential);
    const needs = `A first evening needs only the ${counted(first.length, "file")} marked Essential`;
    const groups = groupBy(own, (item) => item.group ?? item.file).values();
    byId("handouts").append(
      el(
        "section",
        {},
        el("h2", {}, games.get(game) ?? game),
        el("p", { class: "hint" }, needs, count(first, (pages) => `: ${pages} for one of each`), "."),
        el("ul", { class: "rows" }, [...groups].map((forms) => entry(forms, seats))),
      ),
    );
  }
  // Counting makes every file, so the list does not wait for it, and does without if it fails.
  const recount = follow({
    load: (stale) => ask("/v1/kit", { query: { pages: true, ...settings("paper") }, stale }),
    show: (found) => counts.forEach((draw) => draw(found.items)),
    fail: () => counts.forEach((draw) => draw([])),
  });
  onSetting("paper", () => recount(0));
  recount(0);
}

/** A place for the pages of these items, in the words that `say` makes of them. */
function count(items, say) {
  const node = el("span");
  counts.set(node, (found) => {
    const own = found.filter(({ file }) => items.some((item) => item.file === file));
    const pages = own.reduce((sum, item) => sum + item.pages, 0);
    node.textContent = pages ? say(counted(pages, "page")) : "";
  });
  return node;
}

function seatsMenu({ minimum, maximum, default: usual }) {
  const numbers = Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
  const choices = numbers.map((value) => ({ value, label: value }));
  return select("kit-seats", choices, usual);
}

function entry(forms, seats) {
  const [{ group, file }] = forms;
  if (!group) return row(forms[0]);
  const blank = BLANK_POSTER.test(file);
  const rows = forms.map((item) => row(item, blank ? seats : undefined));
  const head = el("div", { class: "heading" }, el("h3", {}, group), blank && field("Seats", seats));
  return el("li", { class: "forms" }, head, el("ul", {}, rows));
}

function row(item, seats) {
  const { file, url, title, form, copies, how, essential } = item;
  const outcome = el("div", { "aria-live": "polite" });
  const onclick = () =>
    download(button, outcome, url, { query: { ...settings("paper", "theme"), seats: seats?.value } });
  const format = file.split(".").at(-1).toUpperCase();
  const label = `Download ${format}: ${title}, ${file}`;
  const button = el("button", { type: "button", "aria-label": label, onclick }, format);
  const many = format === "PDF" && el("span", {}, `Copies: ${copies.toLowerCase()}`);
  const about = el(
    "p",
    {},
    el("b", {}, form ?? title, essential && el("span", { class: "tag" }, "Essential")),
    el("span", { class: "hint" }, count([item], (pages) => `${pages}.`), ` ${how}. `, many),
  );
  return el("li", { class: "handout" }, el("div", { class: "about" }, about), button, outcome);
}
