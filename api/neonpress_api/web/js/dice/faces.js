// Dice, drawn. They are decoration: what holds them says in words what they show.

import { svg } from "../shared/dom.js";

// The cells of a three-by-three grid that hold a pip, counted along the rows.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(...marks) {
  const body = svg("rect", { class: "body", x: 1, y: 1, width: 38, height: 38, rx: 7 });
  return svg("svg", { class: "die", viewBox: "0 0 40 40", "aria-hidden": "true" }, body, marks);
}

export function pipDie(face) {
  const at = (step) => 11 + 9 * step;
  const pip = (cell) =>
    svg("circle", { class: "mark", cx: at(cell % 3), cy: at(Math.floor(cell / 3)), r: 3.4 });
  return die(...PIPS[face - 1].map(pip));
}

export function fateDie(face) {
  const across = svg("rect", { class: "mark", x: 10, y: 17.5, width: 20, height: 5 });
  const down = svg("rect", { class: "mark", x: 17.5, y: 10, width: 5, height: 20 });
  return die(face !== 0 && across, face > 0 && down);
}
