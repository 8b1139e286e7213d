// The kit's handouts, by game.

import { gameTitles, kit } from "../shared/catalog.js";
import { byId, el } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { addSettings, settings } from "../shared/print-settings.js";

export async function start() {
  const [{ items }, games] = await Promise.all([
    kit(),
    gameTitles(),
    addSettings(byId("kit-settings"), "paper", "theme"),
  ]);
  for (const game of new Set(items.map((item) => item.game))) {
    const rows = items.filter((item) => item.game === game).map(row);
    const heading = el("h2", {}, games.get(game) ?? game);
    byId("handouts").append(el("section", {}, heading, el("ul", { class: "rows" }, rows)));
  }
}

function row({ file, url, title, copies, how, essential }) {
  const outcome = el("div", { "aria-live": "polite" });
  const onclick = () => download(button, outcome, url, { query: settings("paper", "theme") });
  // Several titles are alike ("The same, in one piece"), so the file's name tells them apart.
  const format = file.split(".").at(-1).toUpperCase();
  const label = `Download ${format}: ${title}, ${file}`;
  const button = el("button", { type: "button", "aria-label": label, onclick }, format);
  const about = el(
    "p",
    {},
    el("b", {}, title, essential && el("span", { class: "tag" }, "Essential")),
    el("span", { class: "hint" }, `${how}. `, el("span", {}, `Copies: ${copies.toLowerCase()}`)),
  );
  return el("li", { class: "handout" }, el("div", { class: "about" }, about), button, outcome);
}
