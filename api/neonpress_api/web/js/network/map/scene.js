// Draws a game in the poster's look. Whatever the layout has not caught up with is sketched: a new
// thing as a stand-in, new marks or a new holder on a tag, and the edges of a moved node straight.

import { svg } from "../../shared/dom.js";
import { groupBy } from "../../shared/lists.js";
import { same } from "../../shared/values.js";
import { holding, nodeId } from "../game/things.js";
import { arrow, box, pathOf, standIn, stroke } from "./ink.js";
import { border, pointOf } from "./places.js";

const NODE_TO_VERB = 1.45;

export function scene(world) {
  const [paper, lines, labels, nodes] = ["paper", "lines", "labels", "nodes"].map((name) =>
    svg("g", { class: name }),
  );
  world.append(paper, lines, labels, nodes);
  const drawn = new Map();
  const boxes = new Map();
  let layout, stale;

  /** The element for one part of a thing, made anew only if its `look` has changed. */
  function part(layer, id, look, make) {
    const key = `${layer.classList[0]} ${id}`;
    stale.delete(key);
    const old = drawn.get(key);
    if (old && same(old.look, look)) return old;
    const { ink, ...shape } = make();
    const group = old?.group ?? layer.appendChild(svg("g", { "data-id": id }));
    group.replaceChildren(...ink);
    drawn.set(key, { look, group, ...shape });
    return drawn.get(key);
  }

  // In Run a colour means a holder, so a stand-in is plain until the layout comes.
  const colourOf = ({ by }) =>
    layout.game?.phase === "run" ? undefined : layout.seats.find(({ name }) => name === by)?.colour;

  /** The layout's drawing of a node or a label, with a tag for what has changed since. */
  function inked(laid, words, marks, size, colour, face) {
    const shape = laid
      ? { corner: laid.height / 3, ...laid, ink: laid.drawing.map(stroke) }
      : standIn(words, marks, size, colour, face);
    const tag = laid && (words || marks) && standIn(words, marks, 0.8 * size, colour);
    const news = tag
      ? [svg("g", { class: "news", transform: `translate(0 ${-shape.height / 2})` }, tag.ink)]
      : [];
    const { width, height, corner } = shape;
    return {
      width,
      height,
      corner,
      ink: [box(shape, { class: "halo" }, 0.35 * layout.type), ...shape.ink, ...news],
    };
  }

  function drawNode(game, node, carried) {
    const laid = layout.nodes.get(node.id);
    const holder = holding(game, node);
    const words = laid
      ? holder === holding(layout.game, laid.thing)
        ? ""
        : (holder ?? "The GM’s")
      : node.name;
    const marks = (node.marks !== laid?.thing.marks && node.marks) || "";
    const look = [laid?.drawing, words, marks];
    const { group, ...shape } = part(nodes, node.id, look, () =>
      inked(laid, words, marks, NODE_TO_VERB * layout.type, colourOf(node)),
    );
    const position = carried?.id === node.id ? carried.position : node.position;
    const moved = !same(position, laid?.thing.position);
    const { x, y } = moved ? pointOf(position, layout.area) : laid;
    place(group, `translate(${x} ${y})`);
    boxes.set(node.id, { ...shape, x, y, moved, node });
  }

  function drawEdge(edge, fellows) {
    const [from, to] = [edge.from, edge.to].map((name) => boxes.get(nodeId(name)));
    if (!from || !to) return;
    const laid = layout.edges.get(edge.id);
    const routed = laid && !from.moved && !to.moved;
    const points = routed ? laid.points : [border(from, to), border(to, from)];
    const {
      colour = colourOf(edge),
      weight = layout.type / 6,
      head = layout.type,
      dash,
    } = laid ?? {};
    const line = { points, colour, weight, head, dash };
    part(lines, edge.id, line, () => ({
      ink: [svg("path", { class: "halo", d: pathOf(points) }), ...arrow(line)],
    }));

    const [words, marks] = [
      laid ? "" : edge.verb,
      (edge.marks !== laid?.thing.marks && edge.marks) || "",
    ];
    const look = [laid?.label.drawing, words, marks];
    const { group, ...shape } = part(labels, edge.id, look, () =>
      inked(laid?.label, words, marks, layout.type, colour, "narrow"),
    );
    // Labels between the same two nodes take turns along the line.
    const share = (fellows.indexOf(edge) + 1) / (fellows.length + 1);
    const [start, end] = edge.from < edge.to ? points : points.toReversed();
    const [x, y] = routed
      ? [laid.label.x, laid.label.y]
      : start.map((at, axis) => at + share * (end[axis] - at));
    place(group, `translate(${x} ${y}) rotate(${routed ? laid.label.angle : 0})`);
    boxes.set(edge.id, { ...shape, x, y });
  }

  return {
    /** By id: {x, y, width, height}, and for a node, `node`. */
    boxes,
    /** `carried` is {id, position}, of a node in the hand. `classes(id)` says how to pick a thing out. */
    draw(game, latest, carried, classes) {
      [layout, stale] = [latest, new Set(drawn.keys())];
      boxes.clear();
      const { page, drawing } = layout;
      const ink = () => [svg("rect", { class: "stock", ...page }), ...drawing.map(stroke)];
      part(paper, "", [page, drawing], () => ({ ink: ink() }));
      for (const node of game.nodes) if (node.position) drawNode(game, node, carried);
      const ends = (edge) => [edge.from, edge.to].sort().join("\t");
      const pairs = groupBy(game.edges, ends);
      for (const edge of game.edges) drawEdge(edge, pairs.get(ends(edge)));
      for (const key of stale) {
        drawn.get(key).group.remove();
        drawn.delete(key);
      }
      for (const { group } of drawn.values()) set(group, "class", classes(group.dataset.id));
    },
  };
}

// Setting an attribute to what it was still has the browser paint it again.
function set(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const place = (group, transform) => set(group, "transform", transform);
