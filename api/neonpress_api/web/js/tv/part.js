// The television's view. It follows the open table with no touch, and since it may run under the
// GM's key, it picks out what it shows: nothing here draws a secret, or the log at large.

import { startStillMap } from "../network/map/still.js";
import { announce, byId, el, redraw } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { capitalised } from "../shared/words.js";
import { known } from "../table/known.js";
import { table } from "../table/table.js";
import { codeAgain, codeFor, qrImage } from "../table/views/codes.js";
import { diceOf, wordsBeside } from "../table/views/dice.js";
import { keepRows } from "../table/views/rows.js";
import { seatRow } from "../table/views/seats.js";
import { openTitle } from "../table/views/terms.js";

/** @typedef {import("../table/views/dice.js").Event} Event */

// With more dice than these on show, each is drawn a size smaller.
const CROWDS = [10, 20, 48];

/** @type {(name: string) => HTMLElement} */
const the = (name) => byId(`tv-${name}`);

/** @returns {Event[]} The last roll. In a conflict, also the other side's, and then who won. */
function lastRolls() {
  /** @type {Event[]} */
  const log = table.view.log.filter((event) => !event.gm_only);
  const undoing = (/** @type {Event} */ { revision }) =>
    log.findLast(({ type, step }) => step === revision && type !== "roll")?.type === "undo";
  const standing = log.filter((event) => !undoing(event));
  const last = standing.findLast(({ roll, dice }) => roll ?? dice);
  if (!last || last.game || last.dice) return last ? [last] : [];
  const began = standing.findLastIndex(
    (each) => each.type === "goal" && each.revision <= last.revision,
  );
  const conflict = standing.slice(began + 1).filter(({ game }) => !game);
  const sides = new Map(conflict.filter(({ roll }) => roll).map((each) => [each.player, each]));
  return [...sides.values(), ...conflict.filter(({ type }) => type === "outcome").slice(-1)];
}

function drawRolls() {
  const events = lastRolls();
  const row = (/** @type {Event} */ event) =>
    el(
      "p",
      { "data-type": event.type, "data-step": event.revision },
      wordsBeside(event),
      diceOf(event),
    );
  keepRows(the("rolls"), events.map(row));
  const count = the("rolls").querySelectorAll(".die").length;
  the("rolls").dataset.crowd = String(CROWDS.filter((most) => count > most).length);
}

function draw() {
  const { game, next, seats, id } = table.view;
  const lost = table.ended ?? (!table.online && "Not connected. Trying again…");
  the("map").hidden = !game;
  announce(the("lost"), lost);
  announce(the("name"), openTitle());
  announce(the("phase"), game?.turn && capitalised(game.phase));
  const idle = id ? "" : "Open a watcher’s link here, or a table under Table.";
  announce(the("turn"), game?.turn && next ? next.text : idle);
  keepRows(
    the("seats"),
    seats.map((seat) => seatRow(seat)),
  );
  drawRolls();
}

/** A watcher passes on her own code. A player has none that others may see. */
function watchersCode() {
  const { id, role } = table.view;
  if (!id || table.ended || role === "player") return undefined;
  return role === "gm" ? codeFor({ watch: true }) : codeAgain(known(table.id)?.key);
}

export function start() {
  const part = byId("part-tv");
  const showCode = follow({
    view: undefined,
    load: () => !part.hidden && watchersCode(),
    show(/** @type {import("../table/views/codes.js").Code | undefined} */ code) {
      const shown = code &&
        !code.advice && [qrImage(code, "QR code for watchers"), el("p", {}, "Scan to watch")];
      redraw(the("code"), shown);
    },
    fail: () => redraw(the("code")),
  });
  startStillMap(the("map"));
  table.watch(({ cause }) => {
    draw();
    // A server that comes back may have another address.
    if (cause === "open" || cause === "connection") showCode(0);
  });
  draw();
  return () => showCode(0);
}
