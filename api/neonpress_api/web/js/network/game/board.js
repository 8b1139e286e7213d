// The game that this tab has open, who is due in it, and what the user is looking at.

import { ask } from "../../shared/api.js";
import { follow } from "../../shared/follow.js";
import * as storage from "../../store/storage.js";
import { enter, read } from "./journal.js";
import { settle } from "./settle.js";
import { gameNamed } from "./shelf.js";
import { find, isEmpty, plain } from "./things.js";

const MOST_REMEMBERED = 40;
const NOBODY = { actors: [], moves: [] };
const painters = [];
const watched = new Set();
const dues = new Map();
let frame;

/**
 * Has the fields of journal.js's `read`, and: `due`, the API's `next`; `current`, whether that is
 * for the game on show; `focus`, the thing selected or the form in hand; and `tool`, a mark or null.
 */
export const board = {
  name: null,
  kept: null,
  due: NOBODY,
  current: false,
  focus: null,
  tool: null,
  tab: "play",
};

export const onDraw = (paint) => painters.push(paint);
export const selected = () =>
  board.focus?.type === "thing" ? find(board.game, board.focus.id) : undefined;
export const moveOf = (type) => board.due.moves.find((move) => move.type === type);

/** At the next frame, so that focus can first get to where it is going. */
export function drawSoon() {
  frame ??= requestAnimationFrame(draw);
}

export function draw() {
  cancelAnimationFrame(frame);
  frame = undefined;
  if (!board.kept?.value) return;
  // Undo, a refusal or another tab may have taken away what was in hand.
  const { focus, current } = board;
  const aiming = focus?.type.startsWith("goal");
  const gone = aiming ? current && !moveOf("declare") : focus?.type === "thing" && !selected();
  if (gone) board.focus = null;
  for (const paint of painters) paint();
}

/** Change what this tab looks at. It is kept across a reload, a half-typed name too. */
export function look(fields) {
  const { name, focus, tab } = Object.assign(board, fields);
  storage.write("board", JSON.stringify({ name, focus, tab }), "sessionStorage");
  drawSoon();
}

export function lastLook() {
  try {
    return JSON.parse(storage.read("board", "sessionStorage")) ?? {};
  } catch {
    return {};
  }
}

export const sizing = (size) => ({
  actions: [{ type: "set-size", size }],
  sketch: (game) => ({ ...game, size }),
});

export function open(name, { focus = null, tab = "play" } = {}) {
  const kept = gameNamed(name);
  if (!watched.has(kept)) kept.watch(() => changed(kept));
  watched.add(kept);
  look({ name, kept, focus, tab, tool: null, due: NOBODY, asked: null });
  // A game that a release stored may have its poster's size beside it.
  const earlierSize = kept.value?.size;
  kept.change(null, (value) => ({ ...value, size: undefined, opened: Date.now() }));
  if (earlierSize) enter(kept, null, sizing(earlierSize));
  changed(kept);
}

/** Do something to the open game. See journal.js and settle.js for a deed. */
export function perform(words, deed) {
  board.kept.sync();
  if (!board.kept.value) return undefined;
  // A refusal that came at once has been seen. One that came after a long wait may not have been.
  note({ refused: board.kept.value.refused.filter(({ late }) => late) });
  return enter(board.kept, words, deed);
}

export const note = (fields) =>
  board.kept.change(null, (value) => value && { ...value, ...fields });

const askWhoIsDue = follow({
  async load(stale) {
    const { settled, asked } = board;
    return [
      asked,
      isEmpty(settled)
        ? NOBODY
        : (await ask("/v1/verge/reports", { json: { game: plain(settled) }, stale })).next,
    ];
  },
  show: ([stamp, next]) => learn(stamp, next),
  fail: ([problem]) => learn(board.asked, { ...NOBODY, problem }),
});

function remember(stamp, next) {
  dues.set(stamp, next);
  if (dues.size > MOST_REMEMBERED) dues.delete(dues.keys().next().value);
}

function learn(stamp, next) {
  remember(stamp, next);
  changed(board.kept);
}

function changed(kept) {
  // Not in the midst of the store's telling of this change.
  queueMicrotask(() => settle(kept, remember));
  if (kept !== board.kept || !kept.value) return;
  const pen = () =>
    [board.settled?.turn, board.settled?.step, board.settled?.round, !moveOf("mark")].join();
  const [before, due] = [pen(), board.due];
  Object.assign(board, read(kept.value));
  const stamp = board.stamp || board.name;
  if (!dues.has(stamp) && board.asked !== stamp) askWhoIsDue(0);
  board.asked = stamp;
  board.due = dues.get(stamp) ?? board.due;
  board.current = dues.has(stamp) && board.stamp === board.latest;
  // The pen is put down once its marks are made, or one tap too many would be the next turn's.
  if (pen() !== before) board.tool = null;
  const onlyMarks = board.due.moves.length === 1 && moveOf("mark");
  if (onlyMarks && board.due !== due && !board.focus) board.tool ??= onlyMarks.example.mark;
  drawSoon();
}
