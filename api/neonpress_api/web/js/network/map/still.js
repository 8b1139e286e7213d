// The open table's whole sheet, only to be looked at.

import { svg } from "../../shared/dom.js";
import { board, drawSoon, onDraw } from "../game/board.js";
import { highlights } from "./highlights.js";
import { scene } from "./scene.js";
import { followGame, sheet } from "./sheet.js";

/**
 * Fill a box with the map, and keep it current while the box is on show.
 * @param {HTMLElement} box
 */
export function startStillMap(box) {
  const world = svg("g", { transform: "scale(1 -1)", "aria-hidden": "true" });
  const frame = svg("svg", { class: "map", role: "img", "aria-label": "The map" }, world);
  const [{ draw }, lit] = [scene(world), highlights()];
  box.append(frame);
  onDraw(() => {
    if (!box.clientWidth) return;
    followGame();
    const { width, height } = sheet.layout.page;
    frame.setAttribute("viewBox", `0 ${-height} ${width} ${height}`);
    const { stakes, changed } = lit(null);
    /** @param {string} id */
    const classes = (id) => (changed.includes(id) ? "changed" : stakes.includes(id) ? "stake" : "");
    draw(board.game, sheet.layout, undefined, classes);
  });
  new ResizeObserver(drawSoon).observe(box);
}
