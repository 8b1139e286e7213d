// Keeps the poster's drawing in step with the open game.

import { follow } from "../../shared/follow.js";
import { board, drawSoon } from "../game/board.js";
import { BARE, knownLayout, layoutKey, layoutOf } from "./layout.js";

// A burst of taps makes one request.
const PAUSE_MS = 150;

/** `layout` is the latest that could be drawn, and is `fresh` if it is of the settled game. */
export const sheet = { layout: BARE, fresh: false, problems: [] };
let [name, wanted] = [];

function take(fields) {
  Object.assign(sheet, fields);
  drawSoon();
}

const refresh = follow({
  load: (stale) => !sheet.fresh && layoutOf(board.settled, board.kept.value, stale),
  show: (layout) => layout && take({ layout, fresh: true, problems: [] }),
  fail: (problems) => take({ fresh: true, problems }),
});

export function followGame() {
  if (name !== board.name) Object.assign(sheet, { layout: BARE, fresh: false, problems: [] });
  const key = layoutKey(board.settled, board.kept.value);
  const opening = board.waiting.length && !board.done.length;
  if (opening || (key === wanted && name === board.name)) return;
  [name, wanted] = [board.name, key];
  const known = knownLayout(key);
  Object.assign(sheet, known ? { layout: known, fresh: true, problems: [] } : { fresh: false });
  refresh(sheet.layout === BARE ? 0 : PAUSE_MS);
}
