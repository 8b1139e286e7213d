// The dice of an event, drawn, for either game.

import { fateDie, pipDie } from "../../dice/faces.js";
import { el } from "../../shared/dom.js";
import { signed } from "../../shared/words.js";

/**
 * @typedef {object} Event As the table's log has it.
 * @property {number} revision
 * @property {string} time
 * @property {string | null} seat
 * @property {string} type
 * @property {string} text
 * @property {string} [rule]
 * @property {string} [player]
 * @property {string} [game] Of dice that belong to no move.
 * @property {number} [step] The revision that it undoes, redoes or goes on from.
 * @property {{dice: number[], signal: number[], noise: number[], frequency: number}} [roll]
 * @property {Event["roll"]} [against] An opponent's dice.
 * @property {number[]} [dice]
 * @property {string} [thrown_by]
 */

/** @type {(kind: string, label: string, dice: Element[]) => Element | false} */
const group = (kind, label, dice) =>
  dice.length > 0 && el("span", { class: kind, role: "img", "aria-label": label }, dice);

/**
 * @param {Event} event
 * @returns {HTMLElement | null}
 */
export function diceOf({ roll, against, dice, thrown_by: thrower }) {
  const groups = roll
    ? [
        group("lit", `Signal: ${roll.signal.join(", ")}`, roll.signal.map(pipDie)),
        group("unlit", `Noise: ${roll.noise.join(", ")}`, roll.noise.map(pipDie)),
      ]
    : dice && [group("lit cool", `Dice: ${dice.map(signed).join(", ")}`, dice.map(fateDie))];
  const typed = thrower === "table" && el("span", { class: "tag typed" }, "Typed in");
  const theirs = against && ["against", diceOf(/** @type {Event} */ ({ roll: against }))];
  return groups || typed ? el("span", { class: "cast" }, groups, theirs, typed) : null;
}

/**
 * An event's text, less the faces that it spells out for a reader with no pictures.
 * @param {Event} event
 */
export function wordsBeside({ text, roll, against, dice }) {
  if (dice) return text.replace(/( [-+0]){4} =/, "");
  const spelt = roll && !against ? text.lastIndexOf(` ${roll.dice.join("")}:`) : -1;
  if (!roll || spelt < 0) return text;
  const lead = text.slice(0, spelt).replace(/ (to|from)$/, "");
  return `${lead}: strength ${roll.signal.length}, frequency ${roll.frequency}.`;
}
