// How the server read an upgrade, and what it costs.

import { el } from "../shared/dom.js";
import { capitalised, number, percent, signed } from "../shared/words.js";

export function stressChip(stress, doubt) {
  const label = el("span", { class: "unseen" }, "Stress ");
  return el(
    "span",
    { class: doubt ? "stress doubted" : "stress" },
    label,
    number(stress),
    doubt ? "?" : null,
  );
}

/** `tracks` gives a track's name by its id. */
export function reading(priced, tracks) {
  const track = tracks.get(priced.track) ?? capitalised(priced.track);
  const step = (words, amount) => el("li", {}, el("span", {}, words), " ", el("b", {}, amount));
  const cost = `Stress on ${track} · ${percent(priced.chance.probability)} chance of a hit`;
  return el(
    "div",
    { class: "reading" },
    el(
      "div",
      { class: "about" },
      stressChip(priced.stress, priced.doubt),
      el("p", {}, el("b", {}, priced.sentence), el("span", { class: "hint" }, cost)),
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
export function trackNames(kinds) {
  const tracks = kinds.flatMap((kind) => kind.parameters).filter(({ type }) => type === "track");
  const choices = tracks.flatMap((track) => track.choices);
  return new Map(choices.map(({ value, label }) => [value, label]));
}
