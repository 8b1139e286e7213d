// The forms for a new node and a new edge. What is typed lives in `board.focus`.

import { byId, el } from "../../shared/dom.js";
import { field } from "../../shared/fields.js";
import { follow } from "../../shared/follow.js";
import { printFaults } from "../../shared/printable.js";
import { showBeside } from "../../shared/problems.js";
import { board, draw, look, moveOf } from "../game/board.js";
import { addEdge, addNode, mayWrite, turnFor } from "../game/edits.js";
import { limits } from "../game/limits.js";
import { edgeId, find, nodeId, sentenceOf } from "../game/things.js";
import { freePlace } from "../map/places.js";
import { ideas, ownLists, prompt } from "./ideas.js";
import {
  actions,
  amend,
  button,
  fields,
  form,
  heading,
  hint,
  menu,
  namesOf,
  primary,
  putAway,
  sorted,
  textInput,
  tidied,
  titled,
  toggle,
} from "./parts.js";

/** Whose pen the GM last wrote with: copying a poster, it is often the same again. */
let author;

/** In Run, a player's edge is a goal. */
export const mayDrawEdge = () => mayWrite("add-edge", "complicate", "declare");

/** On a touch screen, a keyboard would cover the ideas and the map before it was asked for. */
export function reopen(focus) {
  look({ focus, tool: null, tab: "play" });
  draw();
  const ends = focus.type === "edge" && ["from", "to"].find((end) => !focus[end]);
  const touch = matchMedia("(pointer: coarse)").matches;
  byId(touch ? "due" : `new-${ends || "words"}`)?.focus();
}

export const composeNode = (begun) =>
  reopen({ type: "node", at: freePlace(board.game), name: "", ...begun });

export function composeEdge({ from, to } = {}) {
  const fixed = moveOf("complicate")?.example.edge.to;
  const ends = fixed && !to ? { from: from === fixed ? undefined : from, to: fixed } : { from, to };
  reopen({ type: "edge", verb: "", ...ends });
}

/** A tap on a node fills the end that is missing, or else changes the head. */
export function pickEnd(name) {
  const { focus } = board;
  if ([focus.from, focus.to].includes(name)) return;
  const end = focus.from && !(focus.to && moveOf("complicate")) ? "to" : "from";
  reopen({ ...focus, [end]: name });
}

function whose(move) {
  if (!board.isGm) return board.due.moves.length ? null : hint("This can wait for your turn.");
  if (move)
    return hint(
      move.example.by
        ? `Counts towards ${move.example.by}’s turn.`
        : "Counts towards the turn in hand.",
    );
  return board.game.turn ? hint("The GM writes this in, outside the turn.") : null;
}

function authorMenu(move) {
  const names = namesOf(board.game.players);
  if (!names.includes(author)) author = undefined;
  return (
    !move &&
    names.length > 0 &&
    menu("new-by", "Drawn by", names, author, (name) => (author = name), "The GM")
  );
}

function wordsInput(key, maxlength, placeholder) {
  const more = {
    maxlength,
    placeholder,
    required: true,
    autocapitalize: key === "verb" ? "off" : "words",
  };
  const input = textInput("new-words", board.focus[key], more);
  const check = follow({
    load: async (stale) => (await printFaults([input.value], stale))(input.value),
    show: (message) => message && input.isConnected && showBeside(input, [{ message }]),
    fail() {},
  });
  input.addEventListener("input", () => {
    amend({ [key]: input.value });
    check();
  });
  return input;
}

/** Words that are no use are answered here, so that the form stays open to mend them. */
function refuses(input, words, id) {
  const message = !words
    ? "Write something here first."
    : find(board.game, id) && "That is already on the map.";
  if (message) showBeside(input, [{ message }]);
  return message;
}

function taking(input, key) {
  return (item) => {
    input.value = item[key];
    input.dispatchEvent(new Event("input", { bubbles: true }));
    if (key === "name" && byId("new-kind")) amend({ kind: (byId("new-kind").value = item.kind) });
  };
}

const withButton = (input, words) =>
  el("div", { class: "joined" }, input, el("button", { id: "new-done", ...primary }, words));

export function nodeForm() {
  const move = turnFor("add-node");
  const kinds = move?.fields.kind?.enum ?? limits.kinds;
  const only = kinds.length === 1 ? kinds[0] : undefined;
  const input = wordsInput("name", limits.name);
  function submit() {
    const name = tidied(input.value);
    if (refuses(input, name, nodeId(name))) return;
    addNode({ ...board.focus, name, kind: only ?? board.focus.kind, author }, move);
    putAway();
  }
  const take = taking(input, "name");
  const suggest = (kind) =>
    ideas("ideas", { kind: kind ?? kinds[Math.floor(Math.random() * kinds.length)] }, take);
  let chips = suggest(only ?? board.focus.kind);
  const choose = (kind) => {
    amend({ kind });
    chips.replaceWith((chips = suggest(kind)));
  };
  const kind = !only && menu("new-kind", "Kind", titled(kinds), board.focus.kind, choose, "None");
  return [
    heading(`New ${only ?? "node"}`, whose(move)),
    form(
      submit,
      field("Name", input, withButton(input, "Add")),
      chips,
      ownLists(),
      fields(kind, authorMenu(move)),
    ),
  ];
}

export function edgeForm() {
  const move = turnFor("add-edge", "complicate");
  const { from, to, permission } = board.focus;
  const names = sorted(namesOf(board.game.nodes));
  const input = wordsInput("verb", limits.verb, "owes, fears, hides from…");
  const sentence = () => ({ ...board.focus, verb: tidied(input.value) });
  function ready() {
    const missing = ["from", "to"].find((end) => !board.focus[end]);
    if (missing)
      showBeside(byId(`new-${missing}`), [{ message: "Choose a node, or tap one on the map." }]);
    return !missing && !refuses(input, sentence().verb, edgeId(sentence()));
  }
  const onlyGoal = !board.isGm && moveOf("declare");
  function submit() {
    if (onlyGoal) return asGoal();
    if (!ready()) return;
    addEdge({ ...sentence(), author }, move);
    putAway();
  }
  const asGoal = () =>
    ready() &&
    look({
      focus: {
        type: "goal",
        goal: { effects: [{ type: "create-edge", edge: sentenceOf(sentence()) }] },
      },
    });
  const end = (key, label) =>
    menu(
      `new-${key}`,
      label,
      names,
      board.focus[key],
      (name) => amend({ [key]: name }),
      "Tap a node…",
    );
  const kindOf = (name) => find(board.game, nodeId(name))?.kind;
  const swap = button("new-swap", "⇄", () => amend({ from: board.focus.to, to: board.focus.from }), {
    class: "quiet",
    "aria-label": "Turn it round",
  });
  const declare = board.isGm && moveOf("declare");
  const backwards = move?.fields.permission && to && to !== move.example.edge.to;
  return [
    heading(move?.type === "complicate" ? "A complication" : "New edge", whose(move)),
    form(
      submit,
      el("div", { class: "ends" }, end("from", "From"), swap, end("to", "To")),
      field("Verb", input, withButton(input, onlyGoal ? "Make it my goal" : "Draw")),
      from && to
        ? ideas("verbs", { from: kindOf(from), to: kindOf(to) }, taking(input, "verb"))
        : null,
      backwards
        ? toggle("new-permission", "Its player allows this direction", permission, (on) =>
            amend({ permission: on }),
          )
        : null,
      move?.type === "complicate" && prompt("complication"),
      fields(authorMenu(move)),
      declare && actions(button("new-goal", `Make it ${declare.example.by}’s goal`, asGoal)),
    ),
  ];
}
