// What a change in the text would do to the game. The game is never replaced by the text's own:
// a change that cannot be merged is held, with its problems, until it is mended or confirmed.

import { ApiError, ask } from "../../shared/api.js";
import { asGame } from "../game/board.js";
import { merged } from "../game/merge.js";
import { isEmpty, keepPlaces, onlyIn, plain } from "../game/things.js";
import { readFile } from "./files.js";
import { doubted } from "./slips.js";

/** @typedef {import("../game/merge.js").Game} Game */
/** @typedef {import("../game/merge.js").Item} Item */
/** @typedef {import("./slips.js").Problem} Problem */
/** @typedef {{content: object, warnings: Problem[]}} Reading */

/** @type {Reading} */
const NOTHING = { content: {}, warnings: [] };
const EMPTY = "The text is empty. The game is as it was: paste the text back, or type another.";

let last = { text: "", reading: NOTHING };

/**
 * @param {string} text
 * @param {AbortSignal} stale
 * @returns {Promise<Reading>}
 */
async function readText(text, stale) {
  if (!text.trim()) return NOTHING;
  if (text !== last.text) last = { text, reading: await readFile(text, "network.txt", stale) };
  return last.reading;
}

/**
 * For a `catch`: a refusal gives nothing, and any other failure is thrown on.
 * @param {Error} error
 */
function ifRefused(error) {
  if (!(error instanceof ApiError)) throw error;
}

/**
 * The game with its scores, if it is one in which play can go on.
 * @param {object} game
 * @param {AbortSignal} stale
 */
async function checked(game, stale) {
  const { nodes, edges } = await ask("/v1/verge/reports", { json: { game: plain(game) }, stale });
  return asGame({ ...game, nodes, edges });
}

/**
 * The advice on a text. The reader gives each piece its line, and a report gives it its rule.
 * @param {string} text
 * @param {AbortSignal} stale
 * @returns {Promise<Problem[]>}
 */
export async function adviceOn(text, stale) {
  const { content, warnings } = await readText(text, stale);
  if (!warnings.length) return [];
  /** @type {{advice: {text: string, rule?: string}[]}} */
  const { advice } = await ask("/v1/verge/reports", {
    json: { game: plain(asGame(content)) },
    stale,
  });
  /** @param {Problem} problem */
  const ruleOf = ({ message }) => advice.find((each) => each.text === message)?.rule;
  return warnings.map((each) => ({ ...each, rule: ruleOf(each) }));
}

/**
 * An outdated text lacks the names drawn since, and a new name in it may be a slip for one of them.
 * @param {Game} game
 * @param {Game} after  What the text holds.
 * @param {Game} result  The two, merged.
 * @param {string} text
 * @param {AbortSignal} stale
 */
async function doubtNewNames(game, after, result, text, stale) {
  /** @type {(other: Game) => (string | undefined)[]} */
  const namesNotIn = (other) => onlyIn(result, other).map((/** @type {Item} */ { name }) => name);
  const fresh = namesNotIn(game);
  const lacking = namesNotIn(after).map((name) => `${name}!\n`);
  if (!fresh.length || !lacking.length) return;
  await readText(lacking.join("") + text, stale).catch((error) => {
    ifRefused(error);
    const doubts = /** @type {Problem[]} */ (error.problems)
      .filter((each) => fresh.includes(doubted(each)))
      .map((each) => ({ ...each, line: each.line && each.line - lacking.length }));
    if (doubts.length) throw new ApiError(doubts);
  });
}

/**
 * The game as the typing would leave it, checked, and whether that `ends` what is under way.
 * @param {Game} game
 * @param {{text: string, read: string}} typed
 * @param {Map<string, object>} places  Where nodes that may come back last stood.
 * @param {AbortSignal} stale
 * @returns {Promise<{game: object, ends: boolean, since: object | null}>}
 */
export async function retyped(game, { text, read }, places, stale) {
  if (!text.trim() && !isEmpty(game)) throw new ApiError([{ message: EMPTY }]);
  const earlier = await readText(read, stale).catch(ifRefused);
  const after = asGame((await readText(text, stale)).content);
  // Text that the server has ceased to read, as when its pack changes, can only add to the game.
  const evenings = after.evenings.slice(0, game.evenings.length);
  const { game: result, since } = merged(game, asGame(earlier?.content ?? { evenings }), after);
  if (isEmpty(result)) return { game: result, ends: false, since };
  await doubtNewNames(game, after, result, text, stale);
  const nodes = result.nodes.map((node) => ({
    ...node,
    position: node.position ?? places.get(node.id),
  }));
  const whole = keepPlaces({ ...result, nodes }, game);
  const { pending, ...calm } = whole;
  const { phase, step, round, opener, turn, lost, goals_settled, ...idle } = calm;
  /** @param {object} each */
  const attempt = (each) => checked(each, stale).catch(ifRefused);
  const sound =
    (await attempt(whole)) ??
    (await attempt(calm)) ??
    (await attempt({ ...idle, phase })) ??
    (await checked(idle, stale));
  const ends = ["pending", "turn"].some((field) => game[field] && !sound[field]);
  return { game: sound, ends, since };
}
