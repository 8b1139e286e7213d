// Chances as a table with bars.

import { el } from "../shared/dom.js";
import { percent } from "../shared/words.js";

// A large pool has dozens of outcomes that nobody will ever see.
const FAINTEST = 0.0005;

export function headline({ probability }, words) {
  return [el("b", {}, percent(probability)), " ", words];
}

/** `rows` each have a `probability`, and an outcome under `key`. */
export function chanceTable(heading, rows, key) {
  const shown = rows.filter(({ probability }) => probability >= FAINTEST);
  const likeliest = Math.max(...shown.map(({ probability }) => probability));
  const row = ({ probability, [key]: outcome }) => {
    const bar = el("span", { class: "length" });
    bar.style.width = `${(100 * probability) / likeliest}%`;
    const chance = el("div", {}, el("span", { class: "track" }, bar), percent(probability));
    return el("tr", {}, el("th", { scope: "row" }, outcome), el("td", {}, chance));
  };
  const head = (text) => el("th", { scope: "col" }, text);
  const rest = `Any other is ${percent(FAINTEST / 2)}.`;
  return el(
    "table",
    { class: "chances" },
    shown.length < rows.length && el("caption", { class: "hint" }, rest),
    el("thead", {}, el("tr", {}, head(heading), head("Chance"))),
    el("tbody", {}, shown.map(row)),
  );
}
