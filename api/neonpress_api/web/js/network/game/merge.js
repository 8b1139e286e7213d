// Brings a change in a game's text to the game, which may have been drawn on since the text was
// written. Only the difference between two readings is applied, so what text cannot hold is left
// alone. Nothing is removed that the text did not show, or that something drawn since still needs.

import { same } from "../../shared/values.js";
import { apply, diff } from "../../store/patch.js";
import { asGame } from "./board.js";
import { find, nodeId, onlyIn, plain, renamed, touches } from "./things.js";

/** @typedef {Record<string, any>} Item  A seat, a node, an edge or an evening. */
/** @typedef {Record<"players" | "nodes" | "edges" | "evenings", Item[]>} Lists */
/** @typedef {Lists & Record<string, any>} Game  As things.js's `keyed` gives it. */

const NETWORK = /** @type {const} */ (["players", "nodes", "edges"]);

const withNames = /** @type {(game: Game, pairs: string[][]) => Game} */ (renamed);

/**
 * Gives the game, and set-game's `since`. The text tells its own evenings, so there is nothing for the
 * server to record, unless the last is retyped: what was drawn in it meanwhile must be told again.
 * @param {Game} game
 * @param {Game} before  The text as it was last read.
 * @param {Game} after  The text as it is.
 * @returns {{game: Game, since: object | null}}
 */
export function merged(game, before, after) {
  const retyped = [...renames(before, after), ...overtyped(before, after)].filter(
    ([, name]) => !find(game, nodeId(name)),
  );
  [game, before] = [game, before].map((each) => withNames(each, retyped));
  const redrawn = renames(before, game).filter(([, name]) => !find(after, nodeId(name)));
  [before, after] = [before, after].map((each) => withNames(each, redrawn));

  const patch = diff(baseOf(game, before, after), { ...after, evenings: undefined });
  const { next, ...result } = withNeeded(apply(game, patch), [...game.nodes, ...after.nodes]);
  result.nodes = result.nodes.map((node) => withSecret(node, game, before, after));
  result.evenings = eveningsOf(game, before, after);
  const [told, retold] = [before, after].map(({ evenings }) => evenings.at(-1)?.changes);
  const sameEvening = result.evenings.length === before.evenings.length;
  const { players, nodes, edges } = /** @type {Game} */ (plain(after));
  const since = sameEvening && retold && !same(told, retold) ? { players, nodes, edges } : null;
  // Text names who is next, where a game under way has a turn.
  if (!game.turn || !next) return { game: asGame({ ...result, next }), since };
  const passed = next !== game.turn && {
    turn: next,
    pending: undefined,
    lost: undefined,
    goals_settled: undefined,
  };
  return { game: asGame({ ...result, ...passed }), since };
}

/**
 * The text is written without secrets, so one that is typed joins those that it does not show.
 * @param {Item} node
 * @param {...Game} games  The game, and the text before and after.
 * @returns {Item}
 */
function withSecret(node, ...games) {
  /** @type {string[][]} */
  const [kept, shown, typed] = games.map((each) => find(each, node.id)?.secret?.split("\n") ?? []);
  if (same(shown, typed)) return node;
  const lines = new Set([...kept.filter((line) => !shown.includes(line)), ...typed]);
  return { ...node, secret: [...lines].join("\n") || undefined };
}

/**
 * The old and new name of each node that says what it was called, or is spelt with the same
 * letters: text drops some signs from a name.
 * @param {Game} from
 * @param {Game} to
 * @returns {string[][]}
 */
function renames(from, to) {
  /** @type {Item[][]} */
  const [gone, fresh] = [onlyIn(from, to), onlyIn(to, from)];
  /** @param {string} name */
  const letters = (name) => name.toLowerCase().replace(/[\p{P}\p{Sm}\s]/gu, "");
  return gone.flatMap(({ name: old }) => {
    const index = fresh.findIndex(
      ({ name, formerly }) => formerly?.includes(old) || letters(name) === letters(old),
    );
    return index < 0 ? [] : [[old, fresh.splice(index, 1)[0].name]];
  });
}

/**
 * The same for the one name that has been typed over another, at the ends of all its edges.
 * @param {Game} from
 * @param {Game} to
 * @returns {string[][]}
 */
function overtyped(from, to) {
  const [gone, fresh] = [onlyIn(from, to), onlyIn(to, from)];
  if (gone.length !== 1 || fresh.length !== 1) return [];
  const pairs = [[gone[0].name, fresh[0].name]];
  const edges = withNames(from, pairs).edges.filter((edge) => touches(edge, fresh[0].name));
  return edges.every(({ id }) => find(to, id)) ? pairs : [];
}

/**
 * What to measure the text's change from. A thing both typed and drawn gains only what its line
 * says, and one erased on the map comes back if its line has been changed.
 * @param {Game} game
 * @param {Game} before
 * @param {Game} after
 * @returns {object}
 */
function baseOf(game, before, after) {
  const base = { ...before, evenings: undefined };
  for (const list of NETWORK) {
    /** @type {(each: Game, item: Item) => Item | undefined} */
    const own = (each, { id }) => each[list].find((item) => item.id === id);
    const twice = after[list].filter((item) => own(game, item) && !own(before, item));
    base[list] = [
      ...before[list].filter((item) => own(game, item) || same(item, own(after, item))),
      ...twice.map(({ id, marks }) => ({ id, marks: marks && "!" })),
    ];
  }
  return base;
}

/**
 * With each of these nodes that an edge or a seat names and the game lacks.
 * @param {Game} game
 * @param {Item[]} nodes
 * @returns {Game}
 */
function withNeeded(game, nodes) {
  /** @param {Item} node */
  const needed = ({ name }) =>
    game.edges.some((edge) => touches(edge, name)) ||
    game.players.some((seat) => seat.character === name);
  /** @type {(sofar: Game, node: Item) => Game} */
  const add = (sofar, node) =>
    find(sofar, node.id) || !needed(node) ? sofar : { ...sofar, nodes: [...sofar.nodes, node] };
  return nodes.reduce(add, game);
}

/**
 * New evenings go after the game's.
 * @param {Game} game
 * @param {Game} before
 * @param {Game} after
 * @returns {Item[]}
 */
function eveningsOf(game, before, after) {
  const count = before.evenings.length;
  const patch = diff(before.evenings, after.evenings.slice(0, count));
  return [...apply(game.evenings, patch), ...after.evenings.slice(count)];
}
