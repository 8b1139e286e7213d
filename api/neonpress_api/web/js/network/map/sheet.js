// Keeps the poster's drawing in step with the open game.

import { follow } from "../../shared/follow.js";
import { board, drawSoon } from "../game/board.js";
import { isEmpty } from "../game/things.js";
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
  async load(stale) {
    const asked = name;
    const layout = !sheet.fresh && (await layoutOf(board.settled, { stale }));
    // Play may outrun the printer for good, and a late layout is still newer than the one on show.
    if (layout && !sheet.fresh && asked === name) take({ layout });
    return layout;
  },
  show: (layout) => layout && take({ layout, fresh: true, problems: [] }),
  fail: (problems) => take({ fresh: true, problems }),
});

export function followGame() {
  if (name !== board.name) Object.assign(sheet, { layout: BARE, fresh: false, problems: [] });
  const key = layoutKey(board.settled);
  const opening = board.waiting.length && isEmpty(board.settled);
  if (opening || (key === wanted && name === board.name)) return;
  [name, wanted] = [board.name, key];
  const known = knownLayout(key);
  Object.assign(sheet, known ? { layout: known, fresh: true, problems: [] } : { fresh: false });
  refresh(sheet.layout === BARE ? 0 : PAUSE_MS);
}
