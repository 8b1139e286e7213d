// What a map picks out: the things at stake, and those that have just changed.

import { board } from "../game/board.js";
import { idOf, nodeId, thingsOf } from "../game/things.js";

/** @typedef {import("../game/merge.js").Item} Item */

/**
 * The ids of what the form in hand, the open conflict, the auction or a complication is about.
 * @param {Item | null} focus
 * @returns {string[]}
 */
function atStake(focus) {
  const { pending } = board.game;
  if (focus?.type === "edge") return [focus.from, focus.to].map(nodeId);
  const goal = focus?.goal ?? pending?.goal;
  if (goal) return goal.effects.map(idOf);
  const complication = board.due.moves.find(({ type }) => type === "complicate");
  return [nodeId(pending?.character ?? complication?.example.edge.to)];
}

/**
 * Gives a function to call at each drawing. What this device wrote was sketched before it was
 * settled, so what has `changed` is a conflict's result, or somebody else's work.
 */
export function highlights() {
  let { name, stamp, game: shown } = board;
  /** @type {string[]} */
  let changed = [];
  /** @param {Item} thing */
  function isNews({ id, marks, controller }) {
    const was = thingsOf(shown).find((thing) => thing.id === id);
    return !was || (was.marks ?? marks) !== marks || was.controller !== controller;
  }
  return (/** @type {Item | null} */ focus) => {
    if (name !== board.name || !shown.nodes.length) changed = [];
    else if (stamp !== board.stamp)
      changed = thingsOf(board.game)
        .filter(isNews)
        .map(({ id }) => id);
    ({ name, stamp, game: shown } = board);
    return { stakes: atStake(focus), changed };
  };
}
