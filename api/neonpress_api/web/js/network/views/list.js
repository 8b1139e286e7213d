// The network as a list: each node, with the edges that leave it and those that point at it.

import { byId, el } from "../../shared/dom.js";
import { board, draw, look, onDraw } from "../game/board.js";
import { addMark } from "../game/edits.js";
import { called, unplaced } from "../game/things.js";
import { pickEnd } from "../play/compose.js";
import { facts, inkedMarks } from "../play/inspector.js";
import { enterPanel } from "../play/panel.js";
import { button, hint, show } from "../play/parts.js";

function choose(thing) {
  if (board.tool) return addMark(thing, board.tool);
  if (thing.name && board.focus?.type === "edge") return pickEnd(thing.name);
  look({ focus: { type: "thing", id: thing.id }, tab: "play" });
  draw();
  enterPanel();
}

function entries() {
  const { game } = board;
  const number = new Map([...game.nodes, ...game.edges].map((thing, index) => [thing, index]));
  const line = (thing) =>
    button(`listed-${number.get(thing)}`, [called(thing), " ", inkedMarks(thing)], () =>
      choose(thing),
    );
  const entry = (node) => {
    const [leaving, arriving] = ["from", "to"].map((end) =>
      game.edges.filter((edge) => edge[end] === node.name),
    );
    return el(
      "li",
      {},
      el("h3", {}, line(node)),
      hint(facts(game, node)),
      leaving.length > 0 &&
        el(
          "ul",
          {},
          leaving.map((edge) => el("li", {}, line(edge))),
        ),
      arriving.length > 0 && hint(`Pointing at it: ${arriving.map(called).join("; ")}.`),
    );
  };
  const nodes = game.nodes.toSorted((a, b) => a.name.localeCompare(b.name));
  return nodes.length ? nodes.map(entry) : [el("li", {}, "There are no nodes yet.")];
}

export function startList() {
  onDraw(() => {
    const { nodes, edges, players } = unplaced(board.game);
    if (board.view === "list") show(byId("listed"), [nodes, edges, players], entries);
  });
}
