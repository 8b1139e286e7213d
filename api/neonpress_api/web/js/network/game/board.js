// The open table's game as this device shows it, who is due in it, and what the user is looking at.
//
// Every change is an action in the table's outbox. While it waits there it carries a sketch, a patch
// of its result as far as the page can tell, so it shows at once and with no server.

import { betweenTaps } from "../../shared/taps.js";
import { same } from "../../shared/values.js";
import { apply, diff } from "../../store/patch.js";
import * as storage from "../../store/storage.js";
import { table } from "../../table/table.js";
import { offered } from "./offers.js";
import { find, isEmpty, keyed, plain, unplaced } from "./things.js";

/** @typedef {import("./merge.js").Game} Game */
/** @typedef {import("./merge.js").Item} Item */

// Steps that offer no choice are played through, but the table throws the dice and sees the result.
const PACE = { stop_at: ["roll", "apply"] };
const PROMPT_MS = 4000;
const AFRESH = { focus: null, tool: null, tab: "play", entries: {}, standIn: null };

// things.js has no types, and those that tsc infers there lose a game's lists.
export const asGame = /** @type {(content: object) => Game} */ (keyed);

export const board = {
  /** The table's id. */
  name: "",
  view: "",
  isGm: true,
  /** The game as the server has it, and with the sketches of what is `waiting`. */
  settled: asGame({}),
  game: asGame({}),
  waiting: /** @type {Item[]} */ ([]),
  refused: /** @type {Item[]} */ ([]),
  /** The revision at which `settled` last changed, other than by a node being moved. */
  stamp: 0,
  /** Who is due, and this device's moves. `current` is whether that is of the game on show. */
  due: offered(undefined, null),
  current: true,
  /** Changes whenever play goes on. */
  moment: "",
  /** Where each node last stood, by its id, though it has since been removed. */
  places: new Map(),
  /** The thing selected or the form in hand, and the mark that a tap makes. */
  focus: /** @type {Item | null} */ (null),
  tool: /** @type {string | null} */ (null),
  tab: "play",
  /** What has been entered for a move that is yet to be made, by its field's id. */
  entries: /** @type {Record<string, string>} */ ({}),
  /** The seat for which the GM is acting. */
  standIn: /** @type {string | null} */ (null),
};

/** @type {(() => void)[]} */
const painters = [];
/** Edits that were refused while their author looked on. */
const seen = new Set();
/** @type {number | undefined} */
let frame;

/** @param {() => void} paint */
export const onDraw = (paint) => painters.push(paint);
export const selected = () =>
  board.focus?.type === "thing" ? find(board.game, board.focus.id) : undefined;
/** @param {string} type */
export const moveOf = (type) => board.due.moves.find((move) => move.type === type);

/** At the next frame, so that focus can first get to where it is going. */
export function drawSoon() {
  frame ??= requestAnimationFrame(betweenTaps(draw));
}

export function draw() {
  if (frame) cancelAnimationFrame(frame);
  frame = undefined;
  // Undo, a refusal or another device may have taken away what was in hand.
  const { focus, current } = board;
  const aiming = focus?.type.startsWith("goal");
  const gone = aiming ? current && !moveOf("declare") : focus?.type === "thing" && !selected();
  if (gone) board.focus = null;
  for (const paint of painters) paint();
}

/**
 * Change what this tab looks at. It is kept across a reload, a half-typed name too.
 * @param {Partial<typeof board>} fields
 */
export function look(fields) {
  const { name, focus, tab, entries, moment } = Object.assign(board, fields);
  storage.write("board", JSON.stringify({ name, focus, tab, entries, moment }), "sessionStorage");
  drawSoon();
}

/**
 * Send an action. `by` is the seat that makes it, and `at` a new node's place.
 * The rest of `more` stays with the edit, such as the `form` to reopen if it is refused.
 * @param {string} words
 * @param {Item} deed
 * @param {{sketch?: (game: Game) => Game} & Item} more
 */
export function perform(words, { by, at, ...action }, { sketch, ...more } = {}) {
  for (const { id } of board.refused) if (seen.delete(id)) table.dismiss(id);
  const [before, after] = [board.game, sketch?.(board.game) ?? board.game];
  const local = { ...more, part: "board", sketch: diff(before, after) };
  // The engine takes no action that leaves neither a node nor a seat.
  if (action.type === "set-game" || isEmpty(after))
    return send(words, { type: "set-game", game: plain(after), since: action.since }, { local });
  const extra = { ...PACE, position: at, for: board.isGm ? by : undefined };
  return send(words, action, { extra, local });
}

/** @type {typeof table.act} */
function send(words, action, options) {
  const [sent, began] = [table.act(words, action, options), Date.now()];
  sent.done.then(({ problem }) => problem && Date.now() - began < PROMPT_MS && seen.add(sent.id));
  return sent;
}

/** @param {string | null} seat */
export function standInFor(seat) {
  board.standIn = seat;
  changed();
}

function changed() {
  const { view } = table;
  /** @param {Item} edit */
  const ours = ({ local }) => local?.part === "board";
  const before = { ...board };
  if (board.name !== table.id) Object.assign(board, AFRESH, { places: new Map() });

  const settled = asGame(view.game ?? {});
  const waiting = table.waiting.filter(ours);
  const due = offered(view, board.standIn);
  const moment = JSON.stringify([due.text, settled.pending]);
  if (table.id !== before.name || !same(unplaced(settled), unplaced(before.settled)))
    board.stamp = view.revision;
  for (const { id, position } of settled.nodes) board.places.set(id, position);
  look({
    name: table.id,
    isGm: view.role === "gm",
    settled,
    game: waiting.reduce((game, { local }) => apply(game, local.sketch), settled),
    waiting,
    refused: table.refused.filter(ours),
    current: waiting.every(({ action }) => action.type === "place"),
    due,
    standIn: due.standIn,
    moment,
    entries: moment === before.moment ? board.entries : {},
  });
  followPen(before);
}

/**
 * The pen is put down once its marks are made, or one tap too many would be the next turn's.
 * @param {typeof board} before
 */
function followPen(before) {
  /** @param {typeof board} state */
  const pen = ({ settled: { turn, step, round }, due }) =>
    due.moves.length ? [turn, step, round, due.moves.some(({ type }) => type === "mark")] : [];
  if (!same(pen(before), pen(board))) board.tool = null;
  const onlyMarks = board.due.moves.length === 1 && moveOf("mark");
  if (onlyMarks && !same(board.due, before.due) && !board.focus)
    board.tool ??= onlyMarks.example.mark;
}

Object.assign(board, JSON.parse(storage.read("board", "sessionStorage") ?? "{}"));
table.watch(changed);
changed();
