// Choosing a goal: those on offer for a node or an edge, and then the one in hand, quoted afresh at
// each change until it is declared.

import { ask } from "../../shared/api.js";
import { byId, el, redraw, setAvailable } from "../../shared/dom.js";
import { field } from "../../shared/fields.js";
import { follow } from "../../shared/follow.js";
import { problemNodes } from "../../shared/problems.js";
import { capitalised } from "../../shared/words.js";
import { board, draw, look, moveOf } from "../game/board.js";
import { limits } from "../game/limits.js";
import { called, find, idOf, plain, targetOf } from "../game/things.js";
import { helperChoice } from "./helpers.js";
import { make } from "./moves.js";
import {
  amend,
  button,
  committing,
  fields,
  fold,
  heading,
  hint,
  menu,
  primary,
  sorted,
  textInput,
  titled,
  toggle,
} from "./parts.js";
import { EFFECTS, effectWords, figures, smallPrint } from "./terms.js";

const AIMED = ["control", "strengthen", "weaken", "destroy"];

/** One question at a time, whose answer fills a box. */
let question;
const answer = follow({
  load: (stale) =>
    board.current &&
    ask(question.path, { json: { game: plain(board.settled), ...question.body }, stale }),
  show: (reply) => reply && fill(question.show(reply)),
  fail: (problems) => fill(problemNodes(problems)),
});

function fill(nodes) {
  redraw(question.box, nodes);
  question.box.ariaBusy = null;
  question.box.style.minHeight = "";
}

function asking(path, body, show) {
  const box = el(
    "div",
    { class: "answer", "aria-busy": "true", "aria-live": "polite" },
    hint("Working out the odds…"),
  );
  // What lies beneath must not jump about while the last answer is replaced.
  box.style.minHeight = `${question?.box.offsetHeight ?? 0}px`;
  question = { path, body: { ...body, player: moveOf("declare").example.by }, show, box };
  answer(0);
  return box;
}

function targetMenu(id, chosen, choose) {
  const choices = [board.game.nodes, board.game.edges].flatMap((things) =>
    things
      .map((thing) => ({ value: thing.id, label: called(thing) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
  return menu(id, "Aimed at", choices, chosen, choose, "Tap the map, or choose…");
}

function take(goal) {
  look({ focus: { type: "goal", goal } });
  draw();
  byId("declare")?.focus({ preventScroll: true });
}

export function goalsFor(thing) {
  const offer = (item, index) =>
    button(
      `goal-${index}`,
      [el("b", {}, capitalised(item.text)), " ", figures(item)],
      () => take(item.goal),
      { class: "task goal" },
    );
  const none = `${moveOf("declare").example.by} has no goal that can be aimed at this.`;
  return asking("/v1/verge/goals", targetOf(thing), ({ items }) =>
    items.length ? items.map(offer) : hint(none),
  );
}

export function goalPicker() {
  const thing = find(board.game, board.focus.id);
  return [
    heading("Choose a goal"),
    targetMenu("goal-target", thing?.id, (id) => amend({ id })),
    thing && goalsFor(thing),
  ];
}

function effectRow(effect, index, effects, revise) {
  const put = (change) => revise(({ effects: now }) => ({
    effects: now.with(index, { ...now[index], ...change(now[index]) }),
  }));
  const { type, node, edge } = effect;
  const words = (key, label, value, maxlength, commit) =>
    field(label, committing(textInput(`effect-${index}-${key}`, value, { maxlength }), commit));
  const named = (name) =>
    put(({ node, edge }) => ({
      node: name,
      edge: { ...edge, [edge.from === node ? "from" : "to"]: name },
    }));
  const drop = () => revise(({ effects: now }) => ({ effects: now.toSpliced(index, 1) }));
  const creates = !AIMED.includes(type);
  return el(
    "li",
    {},
    el(
      "p",
      {},
      el("b", {}, effectWords(effect)),
      effects.length > 1 &&
        button(`effect-${index}-drop`, "×", drop, {
          class: "quiet",
          "aria-label": `Leave out: ${effectWords(effect)}`,
        }),
    ),
    creates && node && hint(called(edge)),
    creates &&
      fields(
        node && words("name", "Name", node, limits.name, named),
        node &&
          menu(
            `effect-${index}-kind`,
            "Kind",
            titled(limits.kinds),
            effect.kind,
            (kind) => put(() => ({ kind })),
            "None",
          ),
        words("verb", "Verb", edge.verb, limits.verb, (verb) =>
          put(({ edge }) => ({ edge: { ...edge, verb } })),
        ),
        button(`effect-${index}-swap`, "Turn it round", () =>
          put(({ edge }) => ({ edge: { ...edge, from: edge.to, to: edge.from } })),
        ),
      ),
    type === "destroy" &&
      board.game.players.some(({ character }) => character === node) &&
      toggle(`effect-${index}-consent`, "Its player agrees", effect.consent, (consent) =>
        put(() => ({ consent })),
      ),
  );
}

function actingThrough({ through }, move, revise) {
  const throughs = move.fields.goal.fields.through?.enum;
  return (
    throughs &&
    menu(
      "goal-through",
      "Acting through",
      sorted(throughs),
      through,
      (name) => revise(() => ({ through: name, helper: undefined })),
      "Choose…",
    )
  );
}

export function goalForm() {
  const move = moveOf("declare");
  const { goal, aim = goal.effects.map(idOf).at(-1) } = board.focus;
  // A field that is left by this very tap has changed the goal since this form was drawn.
  const revise = (change) => amend({ goal: { ...board.focus.goal, ...change(board.focus.goal) } });
  const add = (type) =>
    find(board.game, aim) &&
    revise(({ effects }) => ({
      effects: [...effects, { type, ...targetOf(find(board.game, aim)) }],
    }));
  const declare = button(
    "declare",
    "Declare it",
    () => make(move, { goal: board.focus.goal }, move.text),
    primary,
  );
  const quoted = (quote) => {
    setAvailable(declare, quote.legal || board.isGm);
    declare.textContent = quote.legal || !board.isGm ? "Declare it" : "Declare it anyway";
    declare.className = quote.legal ? "primary" : "";
    const refusals = problemNodes(
      quote.refusals.map(({ reason, rule }) => ({ message: reason, rule })),
    );
    if (!quote.pool) return refusals;
    const helpers = helperChoice(quote.helpers, goal.helper, (helper) =>
      revise(() => ({ helper })),
    );
    return [...refusals, figures(quote), helpers, smallPrint(quote)];
  };
  setAvailable(declare, false);
  return [
    heading(board.isGm ? `${move.example.by}’s goal` : "Your goal"),
    el(
      "ol",
      { class: "effects" },
      goal.effects.map((effect, index) => effectRow(effect, index, goal.effects, revise)),
    ),
    asking("/v1/verge/quotes", { goal }, quoted),
    actingThrough(goal, move, revise),
    fold(
      "goal-more",
      "Add another effect",
      targetMenu("goal-aim", aim, (id) => amend({ aim: id })),
      el(
        "div",
        { class: "chips" },
        AIMED.map((type) => button(`add-${type}`, `${EFFECTS[type]} it`, () => add(type))),
      ),
    ),
    el("div", { class: "actions last" }, declare),
  ];
}
