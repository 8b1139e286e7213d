// A goal and its terms, in words.

import { el } from "../../shared/dom.js";
import { counted, percent } from "../../shared/words.js";
import { called } from "../game/things.js";

export const EFFECTS = {
  control: "Take control of",
  strengthen: "Strengthen",
  weaken: "Weaken",
  destroy: "Destroy",
  "create-node": "Create",
  "create-edge": "Draw",
};

export const effectWords = ({ type, node, edge }) =>
  `${EFFECTS[type] ?? type} ${node ?? `“${called(edge)}”`}`;

const isPartial = (odds) => odds.complete.probability < odds.win.probability;

export function figures({ pool, opposition, odds, price, most_price: most }) {
  const figure = (value, what) => el("span", {}, el("b", {}, value), ` ${what}`);
  return el(
    "span",
    { class: "figures" },
    figure(`${pool.dice} v ${opposition.dice}`, "dice"),
    " ",
    figure(percent(odds.complete.probability), isPartial(odds) ? "to do it all" : "to win"),
    " ",
    figure(most > price ? `${price}–${most}` : price, most === 1 ? "token" : "tokens"),
  );
}

export function smallPrint({
  player,
  opponent,
  pool,
  opposition,
  odds,
  margin,
  price,
  most_price: most,
  full_price: full,
  unopposed_price: unopposed,
}) {
  const side = (name, { parts }) =>
    el(
      "li",
      {},
      el("b", {}, `${name ?? "Against"}: `),
      parts.map((part) => `${part.dice} from ${part.name} (${part.reason})`).join(", "),
    );
  const notes = [
    isPartial(odds) &&
      `${percent(odds.win.probability)} to win the roll. All of it takes a win by ${margin}, and ${counted(full, "token")}.`,
    most > price && "Each drain is paid for. You choose how many after the roll.",
    unopposed !== null && `If nobody objects: ${counted(unopposed, "token")}, and no roll.`,
  ];
  return el(
    "ul",
    { class: "small-print" },
    side(player, pool),
    side(opponent, opposition),
    notes.filter(Boolean).map((words) => el("li", {}, words)),
  );
}
