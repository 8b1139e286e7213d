// What a tap or a drag on the map means.

import { table } from "../../table/table.js";
import { board, look, selected } from "../game/board.js";
import { addMark, mayWrite, move } from "../game/edits.js";
import { find } from "../game/things.js";
import { composeEdge, composeNode, mayDrawEdge, pickEnd } from "../play/compose.js";
import { holds, positionOf } from "./places.js";
import { sheet } from "./sheet.js";

/** The id of the knob beside a selected node, from which an edge is drawn. */
export const KNOB = "knob";

/** `show({carried, link})` draws a drag under way: a node in the hand, or an edge not yet made. */
export function hands(boxes, show) {
  const nodeAt = (point, but) =>
    mayDrawEdge()
      ? [...boxes.values()].findLast((box) => box.node && box.node.id !== but && holds(box, point))
      : undefined;

  function tap(id, point) {
    const [thing, { focus, tool }] = [find(board.game, id), board];
    const { area, page, type } = sheet.layout;
    const onPaper = holds({ ...page, x: page.width / 2, y: page.height / 2 }, point);
    if (id === KNOB) composeEdge({ from: selected().name });
    else if (thing && tool) addMark(thing, tool);
    else if (thing?.name && focus?.type === "edge") pickEnd(thing.name);
    else if (thing && focus?.type === "goal") look({ focus: { ...focus, aim: id } });
    else if (thing) look({ focus: { type: "thing", id }, tab: "play" });
    // A form with something in it is not thrown away by a stray tap.
    else if (focus?.type === "goal" || focus?.verb) return;
    else if (tool || !onPaper || (focus ? focus.type !== "node" : !mayWrite("add-node")))
      look({ focus: null, tool: null });
    else
      composeNode({ ...focus, at: positionOf(point, area, { width: 9 * type, height: 4 * type }) });
  }

  /** A node that is dropped on another stays where it was, and an edge joins them. */
  function grab(id, start) {
    const from = boxes.get(id === KNOB ? selected().id : id);
    if (!from?.node || table.view.role === "watcher") return undefined;
    const { node } = from;
    const positionAt = ({ x, y }) =>
      positionOf({ x: from.x + x - start.x, y: from.y + y - start.y }, sheet.layout.area, from);
    return {
      move(point) {
        const to = nodeAt(point, node.id);
        if (to || id === KNOB) show({ link: [from, to ?? { ...point, width: 0, height: 0 }] });
        else show({ carried: { id: node.id, position: positionAt(point) } });
      },
      drop(point) {
        const to = nodeAt(point, node.id)?.node;
        if (to || id === KNOB) composeEdge({ from: node.name, to: to?.name });
        else if (find(board.game, node.id)) move(node, positionAt(point));
        show({});
      },
      cancel: () => show({}),
    };
  }

  return { tap, grab };
}
