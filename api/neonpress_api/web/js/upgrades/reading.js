// How the server read an upgrade, and what it costs.

import { el } from "../shared/dom.js";
import { capitalised, number, percent, signed } from "../shared/words.js";

export function stressChip(stress) {
  const label = el("span", { class: "unseen" }, "Stress ");
  return el("span", { class: "stress" }, label, number(stress));
}

export function reading(priced, { effects, constraints }) {
  const track = trackNames([...effects, ...constraints]).get(priced.track) ?? capitalised(priced.track);
  const step = (words, amount) => el("li", {}, el("span", {}, words), " ", el("b", {}, amount));
  const cost = `Stress on ${track} · ${percent(priced.chance.probability)} chance of a hit`;
  const sentence = el("b", { lang: priced.lang }, priced.sentence);
  return el(
    "div",
    { class: "reading" },
    el(
      "div",
      { class: "about" },
      stressChip(priced.stress),
      el("p", {}, sentence, el("span", { class: "hint" }, cost)),
    ),
    el(
      "ul",
      { class: "working", "aria-label": "The working" },
      step("Base stress", number(priced.base_stress)),
      priced.discounts.map(({ sentence, discount }) => step(sentence, signed(-discount))),
      priced.note ? step(`Note: ${priced.note}`, "0") : null,
    ),
  );
}

/** The names of the tracks, as the menus' parameters give them. */
function trackNames(kinds) {
  const tracks = kinds.flatMap((kind) => kind.parameters).filter(({ type }) => type === "track");
  const choices = tracks.flatMap((track) => track.choices);
  return new Map(choices.map(({ value, label }) => [value, label]));
}
