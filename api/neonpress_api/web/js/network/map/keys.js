// The map by keyboard. The list of keys that users read is in parts/network.html.

import { table } from "../../table/table.js";
import { board, draw, look, selected } from "../game/board.js";
import { addMark, erase, mayMark, mayWrite, move } from "../game/edits.js";
import { thingsOf } from "../game/things.js";
import { composeEdge, composeNode, mayDrawEdge } from "../play/compose.js";
import { enterPanel } from "../play/panel.js";
import { pointOf, positionOf } from "./places.js";
import { sheet } from "./sheet.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const [PAN_PX, NUDGE_PX, STRIDE] = [60, 12, 5];
export const ZOOM_STEP = 1.3;

export function keys(frame, camera, boxes, show) {
  let carried;

  function arrow([dx, dy], far) {
    const [thing, times] = [selected(), far ? STRIDE : 1];
    if (!thing?.position || table.view.role === "watcher")
      return camera.pan(-dx * PAN_PX * times, dy * PAN_PX * times);
    const { area } = sheet.layout;
    const { x, y } = pointOf(carried?.position ?? thing.position, area);
    const step = (NUDGE_PX * times) / camera.zoom;
    carried = {
      ...thing,
      position: positionOf({ x: x + dx * step, y: y + dy * step }, area, boxes.get(thing.id)),
    };
    show({ carried });
    camera.reveal(boxes.get(thing.id));
  }

  /** A key that is held makes one step to undo. */
  function putDown() {
    if (!carried) return;
    move(carried, carried.position);
    carried = undefined;
    show({});
  }

  function pick(by) {
    const all = thingsOf(board.game);
    const at = all.indexOf(selected());
    const thing = all.at((at < 0 ? Math.min(by, 0) : at + by) % all.length);
    if (thing) look({ focus: { type: "thing", id: thing.id }, tab: "play" });
  }

  const marking = (mark) => () => selected() && mayMark(mark) && addMark(selected(), mark);
  const erasing = () => selected() && board.isGm && erase(selected());
  const zoomIn = () => camera.zoomBy(ZOOM_STEP);
  const commands = {
    "+": zoomIn,
    "=": zoomIn,
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    0: () => camera.fit(),
    ".": () => pick(1),
    ",": () => pick(-1),
    n: () => mayWrite("add-node") && composeNode(),
    e: () => mayDrawEdge() && composeEdge({ from: selected()?.name }),
    "!": marking("!"),
    "?": marking("?"),
    Delete: erasing,
    Backspace: erasing,
    Enter() {
      draw();
      enterPanel();
    },
  };

  frame.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.ctrlKey || event.metaKey || event.altKey || !(ARROWS[key] || commands[key])) return;
    event.preventDefault();
    if (ARROWS[key]) arrow(ARROWS[key], event.shiftKey);
    else commands[key]();
  });
  frame.addEventListener("keyup", putDown);
  frame.addEventListener("blur", putDown);
}
