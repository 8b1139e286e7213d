// Which moves this device offers, and in whose name.

/** @typedef {import("./merge.js").Item} Item */
/**
 * @typedef {object} Due
 * @property {(string | null)[]} actors
 * @property {Item[]} moves
 * @property {string} [text]
 * @property {string} [rule]
 * @property {string | null} standIn
 * @property {boolean} [withheld]  The GM is leaving the moves to the players' own devices.
 */

/**
 * The view's `next`, with each example's `by` set to the seat that would make it here.
 *
 * The GM is offered a seat's moves if it is not at a device of its own, or she has asked to stand
 * in for it. She stays its `standIn` while it is due, so a phone that wakes takes nothing from her.
 * @param {Item | undefined} view
 * @param {string | null} standIn
 * @returns {Due}
 */
export function offered(view, standIn) {
  if (!view?.next) return { actors: [], moves: [], standIn: null };
  const { next, role, seat, seats, game } = view;
  /** @type {{actors: (string | null)[], moves: Item[]}} */
  const { actors, moves } = next;
  /** @param {string | null} actor */
  const isAway = (actor) =>
    !game.turn || !seats.some((/** @type {Item} */ each) => each.name === actor && each.present);
  const hers = role !== "gm" || actors.includes(seat ?? null);
  const actor = hers ? seat : (actors.find((each) => each === standIn) ?? actors.find(isAway));
  const acting = hers || actor !== undefined;
  const open = acting ? moves : moves.filter(({ also }) => also?.includes(seat));
  const by = (acting ? actor : seat) ?? undefined;
  return {
    ...next,
    moves: open.map((move) => ({ ...move, example: { ...move.example, by } })),
    withheld: !acting,
    standIn: hers ? null : (actor ?? null),
  };
}
