// Who has a seat, who is there, and who is due.

import { el } from "../../shared/dom.js";
import { table } from "../table.js";
import { isDue } from "./terms.js";

/** @typedef {(typeof table.view.seats)[number]} Seat */

/**
 * @param {{name: string, here: boolean, facts: unknown[], due?: boolean}} who
 * @param {unknown} [control]
 * @returns {HTMLElement}
 */
export function guestRow({ name, here, facts, due }, control) {
  const title = el("b", {}, name, due && el("span", { class: "tag" }, "To act"));
  const about = el("span", {}, facts.filter(Boolean).join(" · "));
  const sort = [here && "here", due && "due-now"].filter(Boolean).join(" ");
  return el("li", { class: sort }, el("p", {}, title, " ", about), control);
}

/**
 * @param {Seat} seat
 * @param {unknown} [control]
 */
export function seatRow({ name, gm, invited, present }, control) {
  /** @type {{name: string, character?: string}[]} */
  const players = table.view.game?.players ?? [];
  const part = gm ? "GM" : players.find((player) => player.name === name)?.character;
  const here = present && table.online;
  const state = present ? "Here" : invited || gm ? "Not connected" : "No phone yet";
  return guestRow({ name, here, facts: [part, table.online && state], due: isDue(name) }, control);
}
