// The open conflict: what is at stake, and both sides' dice.

import { pipDie } from "../../dice/faces.js";
import { el } from "../../shared/dom.js";
import { table } from "../../table/table.js";
import { effectWords } from "./terms.js";

const DECIDED = ["bribe", "answer", "apply"];

function hand({ name = "Against", pool, dice = [], frequency }, due) {
  const [signal, noise] = [true, false].map((is) =>
    dice.filter((face) => (face === frequency) === is),
  );
  const group = (faces, sort) =>
    faces.length > 0 &&
    el(
      "span",
      { class: sort, role: "img", "aria-label": `${sort}: ${faces.join(" ")}` },
      faces.map(pipDie),
    );
  return el(
    "div",
    { class: `hand${due ? " acting" : ""}` },
    el("p", {}, el("b", {}, name), el("span", {}, `${pool} ${pool === 1 ? "die" : "dice"}`)),
    el("div", {}, group(signal, "signal"), group(noise, "noise")),
  );
}

export function conflictCard({ type, goal, player, opponent, side, stage }) {
  if (type !== "conflict") return null;
  const outcome =
    DECIDED.includes(stage) && table.view.log.findLast((event) => event.type === "outcome");
  return el(
    "div",
    { class: "conflict" },
    el("p", { class: "stakes" }, goal.effects.map(effectWords).join(". "), "."),
    hand(player, !outcome && side === "player"),
    hand(opponent, !outcome && side === "opponent"),
    outcome && el("p", { class: "verdict-line" }, outcome.text),
  );
}
