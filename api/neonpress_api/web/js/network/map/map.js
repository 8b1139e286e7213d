// The map: the scene, what is picked out on it, and the tools that lie over it.

import { byId, setAvailable, svg } from "../../shared/dom.js";
import { problemsOf } from "../../shared/problems.js";
import { working } from "../../shared/taps.js";
import { same } from "../../shared/values.js";
import { table } from "../../table/table.js";
import { board, drawSoon, look, moveOf, onDraw, selected } from "../game/board.js";
import { mayMark, mayWrite, tidy } from "../game/edits.js";
import { edgeId, nodeId } from "../game/things.js";
import { composeEdge, composeNode, mayDrawEdge } from "../play/compose.js";
import { camera as makeCamera } from "./camera.js";
import { gestures } from "./gestures.js";
import { hands, KNOB } from "./hands.js";
import { highlights } from "./highlights.js";
import { arrow, standIn } from "./ink.js";
import { keys, ZOOM_STEP } from "./keys.js";
import { BARE } from "./layout.js";
import { border, pointOf } from "./places.js";
import { scene } from "./scene.js";
import { followGame, sheet } from "./sheet.js";

const MARK_TOOLS = { "tool-bang": "!", "tool-drain": "?" };

export function startMap() {
  const [frame, world, overview] = [byId("map"), byId("world"), byId("overview")];
  const { boxes, draw } = scene(world);
  const over = world.appendChild(svg("g"));
  const camera = makeCamera(frame, ({ zoom, left, top }) => {
    world.setAttribute("transform", `matrix(${zoom} 0 0 ${-zoom} ${left} ${top})`);
    drawOver();
  });
  const lit = highlights();
  let [drag, shown, followed] = [{}];

  function show(next) {
    drag = next;
    paint();
  }

  /** What is not yet part of the game, and the knob; and the sheet in small. */
  function drawOver() {
    const { focus } = board;
    const { area, page, type } = sheet.layout;
    const ends =
      drag.link ??
      (focus?.type === "edge" ? [focus.from, focus.to].map((name) => boxes.get(nodeId(name))) : []);
    const idle = !drag.link && !drag.carried && !board.tool;
    const from = idle && mayDrawEdge() && selected()?.name && boxes.get(focus.id);
    const at = ({ x, y }, more = "") => `translate(${x} ${y}) ${more}`;
    const parts = [
      ends[0] &&
        ends[1] &&
        svg(
          "g",
          { class: "draft" },
          arrow({
            points: [border(...ends), border(ends[1], ends[0])],
            colour: "#cf0a6e",
            weight: 3 / camera.zoom,
            head: 16 / camera.zoom,
          }),
        ),
      focus?.type === "node" &&
        svg(
          "g",
          { class: "draft ghost", transform: at(pointOf(focus.at, area)) },
          standIn(focus.name || "New node", "", Math.max(1.45 * type, 12 / camera.zoom), "#cf0a6e")
            .ink,
        ),
      from &&
        svg(
          "g",
          {
            class: "knob",
            "data-id": KNOB,
            transform: at(
              { ...from, x: from.x + from.width / 2 },
              `scale(${1 / camera.zoom}) translate(20 0)`,
            ),
          },
          svg("circle", { r: 22 }),
          svg("circle", { r: 13 }),
          svg("path", { d: "M-6 0H6M1 -5L6 0L1 5" }),
        ),
    ];
    over.replaceChildren(...parts.filter(Boolean));
    const dots = [...boxes.values()]
      .filter(({ node }) => node)
      .map(
        ({ x, y, width, height }) =>
          `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`,
      );
    overview.setAttribute("viewBox", `0 0 ${page.width} ${page.height}`);
    overview.replaceChildren(svg("path", { d: dots.join("") }), svg("rect", camera.sight()));
  }

  function paint() {
    const { fields } = (board.tool && moveOf("mark")) || {};
    const markable = fields && [
      ...(fields.node?.enum ?? []).map(nodeId),
      ...(fields.edge?.enum ?? []).map(edgeId),
    ];
    const { stakes, changed } = lit(board.focus);
    const classes = (id) => {
      const are = {
        chosen: id === board.focus?.id,
        stake: stakes.includes(id) || (id && id === drag.link?.[1].node?.id),
        changed: changed.includes(id),
        barred: id && markable && !markable.includes(id),
      };
      return Object.keys(are)
        .filter((name) => are[name])
        .join(" ");
    };
    draw(board.game, sheet.layout, drag.carried, classes);
    drawOver();
  }

  /** The box of the character that this player has, or whose turn it is, or else of any node. */
  function lead() {
    const { players, turn } = board.game;
    const wanted = board.isGm ? turn : (table.view.seat ?? turn);
    const seat = players.find(({ name }) => name === wanted) ?? players[0];
    return boxes.get(nodeId(seat?.character)) ?? [...boxes.values()][0];
  }

  function aim() {
    const { layout } = sheet;
    const { focus } = board;
    const sheetKey = [board.name, layout.page.width, frame.clientWidth, layout === BARE];
    if (!frame.clientWidth) return;
    if (!same(sheetKey, shown)) {
      camera.show(board.name, layout, layout.nodes.size > 2 ? lead() : undefined, layout === BARE);
    }
    // What others do moves the map only while her hands are empty.
    const { stakes, changed } = lit(focus);
    const news = focus || board.tool ? [] : changed;
    const ids = (focus?.id ? [focus.id] : [...news, ...stakes]).filter((id) => boxes.has(id));
    const ghost =
      focus?.type === "node" ? [{ ...pointOf(focus.at, layout.area), width: 0, height: 0 }] : [];
    const subject = [ids, ghost, frame.clientHeight];
    if (!same(subject, followed) && !isHeld())
      camera.reveal(...(ghost.length ? ghost : ids.map((id) => boxes.get(id))));
    [shown, followed] = [sheetKey, subject];
  }

  onDraw(() => {
    const unseen = byId("stage").closest("[hidden]");
    if (!unseen) followGame();
    paint();
    aim();
    frame.dataset.tool = board.tool ?? "";
    frame.ariaBusy = unseen || (sheet.fresh && !board.waiting.length) ? null : "true";
    for (const [id, mark] of Object.entries(MARK_TOOLS)) {
      byId(id).ariaPressed = board.tool === mark;
      byId(id).hidden = !mayMark(mark);
    }
    byId("tool-node").hidden = !mayWrite("add-node");
    byId("tool-edge").hidden = !mayDrawEdge();
    for (const id of ["tool-edge", "tool-tidy"])
      setAvailable(byId(id), board.game.nodes.length > 1);
  });

  const isHeld = gestures(frame, camera, hands(boxes, show));
  keys(frame, camera, boxes, show);
  new ResizeObserver(drawSoon).observe(frame);
  const buttons = {
    "zoom-in": () => camera.zoomBy(ZOOM_STEP),
    "zoom-out": () => camera.zoomBy(1 / ZOOM_STEP),
    "zoom-fit": () => camera.fit(boxes.get(board.focus?.id) ?? lead(), sheet.layout.type),
    "tool-node": () => composeNode(),
    "tool-edge": () => composeEdge({ from: selected()?.name }),
    "tool-tidy": () =>
      working(byId("tool-tidy"), () => {
        drawSoon();
        return tidy().catch((error) => (sheet.problems = problemsOf(error)));
      }).then(drawSoon),
  };
  for (const [id, mark] of Object.entries(MARK_TOOLS))
    buttons[id] = () => look({ tool: board.tool === mark ? null : mark, focus: null });
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
}
