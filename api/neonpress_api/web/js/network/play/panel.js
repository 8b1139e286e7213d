// The Play tab: who is due, the moves or the thing in hand, the seats, and what has happened.

import { announce, byId, el, svg } from "../../shared/dom.js";
import { problemNodes, ruleLink } from "../../shared/problems.js";
import { capitalised, counted } from "../../shared/words.js";
import { board, look, moveOf, onDraw, selected } from "../game/board.js";
import { turnFor } from "../game/edits.js";
import { limits } from "../game/limits.js";
import { nodeId } from "../game/things.js";
import { sheet } from "../map/sheet.js";
import { edgeForm, nodeForm } from "./compose.js";
import { conflictCard } from "./conflict.js";
import { goalForm, goalPicker } from "./goals.js";
import { inspector } from "./inspector.js";
import { moveControls } from "./moves.js";
import { button, hint, show } from "./parts.js";

const MOST_TOLD = 80;
const SAID_BY_DUE = ["phase", "step", "turn"];

export function enterPanel() {
  byId("in-hand").querySelector(":is(input, select, button:not(.close), summary)")?.focus();
}

/** The key of what is in hand, and how to draw it. */
function inHand() {
  const { focus, game, due, current, stamp } = board;
  const [thing, move] = [
    selected(),
    (...types) => [turnFor(...types)?.type, turnFor(...types)?.example.by],
  ];
  if (thing)
    return [[{ ...thing, position: null }, game.players, current && stamp], () => inspector(thing)];
  if (focus?.type === "node") return [["node", move("add-node")], nodeForm];
  if (focus?.type === "edge")
    return [
      [{ ...focus, verb: null }, move("add-edge", "complicate"), game.nodes.length],
      edgeForm,
    ];
  if (focus?.type === "goals" && moveOf("declare")) return [[focus, current && stamp], goalPicker];
  if (focus?.type === "goal" && moveOf("declare")) return [[focus, current && stamp], goalForm];
  const nothing =
    !due.moves.length &&
    current &&
    hint(
      "Tap the map to add a node, and drag one onto another for an edge. To play, add seats under Table.",
    );
  const card = () => conflictCard(game.pending ?? {});
  return [
    ["moves", due, game.pending, board.tool, Boolean(nothing)],
    () => [
      card(),
      ...problemNodes(due.problem ? [due.problem] : []),
      nothing,
      ...moveControls(due.moves),
    ],
  ];
}

function drawDue() {
  const { game, due } = board;
  const phase = (name) =>
    el("li", { "aria-current": game.phase === name && "step" }, capitalised(name));
  show(byId("phases"), [game.phase], () => limits.phases.map(phase));
  announce(
    byId("due"),
    due.text ?? (board.current ? "Drawing freely." : "Opening…"),
    due.rule ? [" ", ruleLink(due.rule, "Rule")] : [],
  );
  const seat = due.actors.length === 1 && game.players.find(({ name }) => name === due.actors[0]);
  byId("means").textContent = game.turn && seat?.tokens >= 0 ? counted(seat.tokens, "token") : "";
}

/** What the last move brought about. It is only spoken while the map or the dice already show it. */
function drawLatest() {
  const { game, done, focus } = board;
  const news = (done.at(-1)?.events ?? []).filter(({ type }) => !SAID_BY_DUE.includes(type));
  announce(byId("latest"), news.map(({ text }) => text).join(" "));
  const plain = !game.turn || game.phase === "load" || game.pending || focus;
  byId("latest").classList.toggle("unseen", Boolean(plain));
}

export function swatch(name) {
  const fill = sheet.layout.seats.find((seat) => seat.name === name)?.colour ?? "#85829c";
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 2 2", "aria-hidden": "true" },
    svg("circle", { cx: 1, cy: 1, r: 1, fill }),
  );
}

function seat({ name, character, tokens, gm, absent }, index) {
  const role = absent ? "Away" : gm ? "Game master" : character;
  const words = [
    swatch(name),
    el("span", {}, el("b", {}, name), " ", role && el("small", {}, role)),
    " ",
    tokens !== undefined &&
      el("span", { class: "purse" }, tokens, el("span", { class: "unseen" }, " tokens")),
  ];
  const visit = () =>
    look(character ? { focus: { type: "thing", id: nodeId(character) } } : { tab: "table" });
  const due = board.game.turn && board.due.actors.includes(name);
  return el("li", {}, button(`seat-${index}`, words, visit, { "aria-current": due && "true" }));
}

function told() {
  const lines = (entry) =>
    entry.events?.length
      ? entry.events.map(({ type, text, rule }) =>
          el("li", { class: type }, text, " ", ruleLink(rule, "Rule")),
        )
      : [el("li", { class: entry.deed && "waiting" }, entry.words)];
  const entries = [...board.done, ...board.waiting].filter(
    ({ words, placing }) => words && !placing,
  );
  return entries.slice(-MOST_TOLD).flatMap(lines).slice(-MOST_TOLD).reverse();
}

export function startPanel() {
  let subject;
  onDraw(() => {
    const { game, due, stamp, latest, current, focus, name } = board;
    drawDue();
    drawLatest();
    const [key, make] = inHand();
    const box = byId("in-hand");
    show(box, [name, key], make);
    box.ariaBusy = key[0] === "moves" && !current ? "true" : null;
    show(byId("seats"), [game.players, due.actors, game.turn, sheet.layout.seats], () =>
      game.players.map(seat),
    );
    show(byId("log"), [name, stamp, latest], told);
    // Each new thing in hand is read from its top.
    const about = JSON.stringify([focus?.type, focus?.id, due.text]);
    if (about !== subject) byId("tab-play").scrollTop = 0;
    subject = about;
  });
}
