// The Play tab: who is due, the moves or the thing in hand, the seats, and what has happened.

import { announce, byId, el, svg } from "../../shared/dom.js";
import { ruleLink } from "../../shared/problems.js";
import { capitalised, counted } from "../../shared/words.js";
import { tableSettings } from "../../table/settings.js";
import { table } from "../../table/table.js";
import { startLog } from "../../table/views/log.js";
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
import { button, hint, namesOf, show } from "./parts.js";

const YOURS = "Your turn";
const SAID_BY_DUE = ["phase", "step", "turn"];

export function enterPanel() {
  byId("in-hand").querySelector(":is(input, select, button:not(.close), summary)")?.focus();
}

/** The key of what is in hand, and how to draw it. */
function inHand() {
  const { focus, game, due, current, stamp, moment, tool, isGm } = board;
  const thing = selected();
  // A move's example differs at every change of the game, and would redraw a form for nothing.
  const gist = (move) => move && [move.type, move.text, move.example.by];
  const moves = due.moves.map(gist);
  const stroke = (...types) => [gist(turnFor(...types)), moves.length > 0];
  const quoted = ["declare", "nominate"].some(moveOf) && current && stamp;
  if (thing) {
    const seats = game.players.map(({ name, character, gm }) => [name, character, gm]);
    return [[{ ...thing, position: null }, seats, moves, quoted], () => inspector(thing)];
  }
  if (focus?.type === "node") return [["node", stroke("add-node"), game.step], nodeForm];
  if (focus?.type === "edge") {
    const about = [{ ...focus, verb: null }, namesOf(game.nodes), gist(moveOf("declare"))];
    return [[about, stroke("add-edge", "complicate")], edgeForm];
  }
  if (focus?.type === "goals" && moveOf("declare")) return [[focus, quoted], goalPicker];
  if (focus?.type === "goal" && moveOf("declare")) return [[focus, quoted], goalForm];
  const nothing =
    isGm &&
    !game.players.length &&
    "Tap the map to add a node, and drag one onto another for an edge. To play, add seats under Game.";
  const offers = due.moves.map((move) => [gist(move), move.fields, move.ways]);
  return [
    ["moves", moment, offers, due.withheld, tool, nothing, tableSettings().typed_dice],
    () => [conflictCard(game.pending ?? {}), nothing && hint(nothing), ...moveControls(due.moves)],
  ];
}

/** Whether it is this device's turn. The GM is told only once others have devices of their own. */
function standing() {
  const { role, seat, seats } = table.view;
  const { actors } = board.due;
  if (role === "watcher") return "Watching";
  if (board.isGm && !seats.some(({ name, invited }) => invited && name !== seat)) return "";
  if (!board.game.turn) return board.isGm ? "" : `You are ${seat}`;
  if (actors.includes(seat ?? null)) return YOURS;
  if (board.due.standIn) return `Acting for ${board.due.standIn}`;
  return `Waiting for ${actors.length > 1 ? "the others" : (actors[0] ?? "the GM")}`;
}

function drawDue() {
  const { game, due } = board;
  const phase = (name) =>
    el("li", { "aria-current": game.phase === name && "step" }, capitalised(name));
  show(byId("phases"), [game.phase], () => limits.phases.map(phase));
  announce(
    byId("due"),
    due.text ?? table.view.problem ?? (board.isGm ? "Drawing freely." : "The GM has yet to begin a game."),
    due.rule ? [" ", ruleLink(due.rule, "Rule")] : [],
  );
  announce(byId("standing"), standing());
  byId("standing").parentElement.classList.toggle("yours", standing() === YOURS);
  const own = table.view.role === "player";
  const whose = own ? table.view.seat : due.actors.length === 1 && due.actors[0];
  const seat = game.players.find(({ name }) => name === whose);
  byId("means").textContent = game.turn && seat?.tokens >= 0 ? counted(seat.tokens, "token") : "";
}

/** What the last move brought about. It is only spoken while the map or the dice already show it. */
function drawLatest() {
  const { game, stamp, focus } = board;
  const news = table.view.log.filter(
    ({ revision, type }) => revision === stamp && !SAID_BY_DUE.includes(type),
  );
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

/** Only a seat that has been given a device can be missed. */
function presence(name) {
  const { invited, present } = table.view.seats.find((seat) => seat.name === name) ?? {};
  const words = name === table.view.seat ? "you" : invited && (present ? "here" : "offline");
  return words && el("i", { class: `presence ${words}` }, words);
}

function seat({ name, character, tokens, gm, absent }, index) {
  const role = absent ? "Away" : gm ? "Game master" : character;
  const words = [
    swatch(name),
    el("span", {}, el("b", {}, name, " ", presence(name)), " ", role && el("small", {}, role)),
    " ",
    tokens !== undefined &&
      el("span", { class: "purse" }, tokens, el("span", { class: "unseen" }, " tokens")),
  ];
  const visit = () =>
    character
      ? look({ focus: { type: "thing", id: nodeId(character) } })
      : board.isGm && look({ tab: "table" });
  const due = board.game.turn && board.due.actors.includes(name);
  return el("li", {}, button(`seat-${index}`, words, visit, { "aria-current": due && "true" }));
}

export function startPanel() {
  let subject;
  startLog(byId("log"));
  onDraw(() => {
    const { game, due, current, focus, name } = board;
    drawDue();
    drawLatest();
    const [key, make] = inHand();
    const box = byId("in-hand");
    show(box, [name, key], make);
    box.ariaBusy = key[0] === "moves" && !current ? "true" : null;
    const { seats, watchers } = table.view;
    const company = [game.players, due.actors, game.turn, sheet.layout.seats, seats, watchers];
    show(byId("seats"), company, () => [
      ...game.players.map(seat),
      watchers > 0 && el("li", { class: "hint" }, `${watchers} watching`),
    ]);
    // Each new thing in hand is read from its top, but the log is not snatched from its reader.
    const about = JSON.stringify([focus?.type, focus?.id, !focus && due.text]);
    if (about !== subject && (focus || due.moves.length)) byId("tab-play").scrollTop = 0;
    subject = about;
  });
}
