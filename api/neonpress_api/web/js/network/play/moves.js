// The moves on offer, each as a button or a small form made from its `fields`.

import { pipDie } from "../../dice/faces.js";
import { el } from "../../shared/dom.js";
import { field, numberInput, stepper } from "../../shared/fields.js";
import { showBeside } from "../../shared/problems.js";
import { counted } from "../../shared/words.js";
import { tableSettings } from "../../table/settings.js";
import { board, draw, look, standInFor } from "../game/board.js";
import { decree, play } from "../game/edits.js";
import { composeEdge, composeNode } from "./compose.js";
import { prompt } from "./ideas.js";
import {
  actions,
  button,
  fields,
  fold,
  form,
  hint,
  lasting,
  menu,
  primary,
  textInput,
  titled,
} from "./parts.js";

// Ways out, which should not be the first thing that the eye or the thumb finds.
const SECOND_THOUGHTS = ["pass", "withdraw", "reload", "end-turn", "extra-round", "contest"];

const go = (id, move, onclick, words = move.text) =>
  button(id, words, onclick, !SECOND_THOUGHTS.includes(move.type) && primary);
const submitter = (id, words) => el("button", { id, ...primary }, words);
const task = (id, move, onclick, how, more) =>
  button(id, [el("b", {}, move.text), el("span", {}, how)], onclick, { class: "task", ...more });

export function make(move, given, words) {
  if (play(move, given, words)) look({ focus: null, tool: null });
}

function amount(id, move, name, verb, given) {
  const bounds = move.fields[name];
  const input = lasting(numberInput(`${id}-number`, bounds, bounds.minimum), given?.character);
  input.required = true;
  const noun = name === "count" ? "dice" : "tokens";
  const submit = () =>
    make(move, { ...given, [name]: input.valueAsNumber }, `${verb} ${input.value}`);
  return form(
    submit,
    field(
      move.label ?? move.text,
      input,
      el("div", { class: "joined" }, stepper(input, noun), submitter(id, verb)),
    ),
  );
}

/** With a `character`, the form is for that one alone. */
export function nomination(id, move, character) {
  const { tokens } = move.fields;
  const box = el("div");
  const choose = (name) => {
    const bounded = {
      ...move,
      label: "Opening bid",
      fields: { tokens: { ...tokens, minimum: tokens.minimum_for[name] } },
    };
    box.replaceChildren(amount(id, bounded, "tokens", "Bid", { character: name }));
  };
  const chosen = character ?? board.entries[`${id}-character`] ?? move.example.character;
  choose(chosen);
  const which =
    !character &&
    menu(
      `${id}-character`,
      "Character",
      move.fields.character.enum,
      chosen,
      choose,
    );
  if (which) lasting(which.querySelector("select"));
  const parts = [which, box].filter(Boolean);
  return move.fields.permission
    ? fold(`${id}-fold`, move.text, parts)
    : el(
        "div",
        { class: "stack" },
        !character && hint(`${move.text}. You can tap one on the map.`),
        parts,
      );
}

function throwing(id, move) {
  if (!move.fields.dice || tableSettings().typed_dice === false) return undefined;
  const count = move.fields.dice.minItems;
  const more = { inputmode: "numeric", placeholder: counted(count, "face") };
  const input = lasting(textInput(`${id}-dice`, "", more));
  function submit() {
    const dice = [...input.value.replace(/[\s,.]/g, "")].map(Number);
    const faces = move.fields.dice.items.enum;
    if (dice.length === count && dice.every((face) => faces.includes(face)))
      return make(move, { dice });
    showBeside(input, [
      {
        message: `Type ${counted(count, "face")}, each from ${faces[0]} to ${faces.at(-1)}. This has ${dice.length}.`,
      },
    ]);
  }
  const typed = field(
    "Or enter dice from the table",
    input,
    el("div", { class: "joined" }, input, el("button", { id: `${id}-enter` }, "Enter")),
  );
  return form(submit, actions(go(id, move, () => make(move))), typed);
}

function starting(id, move) {
  const given = { phase: move.example.phase, by: undefined };
  const start = go(id, move, () =>
    make(move, given, `Started at ${titled([given.phase])[0].label}`),
  );
  const phase = (value) => {
    given.phase = value;
    start.textContent = `Start at ${titled([value])[0].label}`;
  };
  return el(
    "div",
    { class: "stack" },
    actions(start),
    fold(
      `${id}-fold`,
      "Start another way",
      fields(
        menu(`${id}-phase`, "Phase", titled(move.fields.phase.enum), given.phase, phase),
        menu(
          `${id}-first`,
          "Who goes first",
          move.fields.first.enum,
          undefined,
          (name) => (given.first = name),
          "By the rules",
        ),
      ),
    ),
  );
}

/** With several weakenings, a form for their shares, whose button says what they would cost. */
function sharing(id, move) {
  const inputs = move.ways[0].shares.map((share, index) =>
    lasting(numberInput(`${id}-share-${index}`, move.fields.shares.items, share)),
  );
  const shares = () => inputs.map(({ value }) => Number(value));
  const sum = (numbers) => numbers.reduce((a, b) => a + b);
  const submit = submitter(`${id}-shared`, "");
  const price = () => {
    const way = move.ways.find((each) => sum(each.shares) === sum(shares()));
    submit.textContent = way ? `Pay ${counted(way.price, "token")}` : "Write them";
  };
  const each = inputs.map((input, index) => field(`Weakening ${index + 1}`, input));
  const box = form(() => make(move, { shares: shares() }), fields(each), actions(submit));
  box.addEventListener("input", price);
  price();
  return fold(`${id}-fold`, "Share out the drains yourself", box);
}

function applying(id, move) {
  const [usual, ...fewer] = move.ways;
  const way = ({ text, shares }, index) =>
    button(`${id}-${index}`, text, () => make(move, { shares }, text));
  return el(
    "div",
    { class: "stack" },
    go(id, move, () => make(move)),
    fewer.map(way),
    usual.shares.length > 1 && sharing(id, move),
  );
}

function objecting(id, move) {
  const seats = [...board.due.actors, ...(move.also ?? [])].filter(Boolean);
  if (!board.isGm || seats.length < 2 || board.game.pending?.stage !== "objection")
    return go(id, move, () => make(move));
  return el(
    "div",
    { class: "stack" },
    hint(`${move.text}:`),
    actions(
      seats.map((by, index) =>
        go(`${id}-${index}`, move, () => make(move, { by }), `${by} objects`),
      ),
    ),
  );
}

function declaring(id, move) {
  const choose = () => {
    look({ focus: { type: "goals" } });
    draw();
    document.getElementById("goal-target")?.focus();
  };
  return el(
    "div",
    {},
    task(id, move, choose, "Tap a node or an edge for its dice and odds"),
    prompt("camera"),
  );
}

const CONTROLS = {
  "add-node": (id, move) => task(id, move, () => composeNode(), "Tap an empty spot on the map"),
  "add-edge": (id, move) => task(id, move, () => composeEdge(), "Drag one node onto another"),
  complicate: (id, move) =>
    task(id, move, () => composeEdge(), `Drag a node onto ${move.example.edge.to}`),
  mark(id, move) {
    const on = Boolean(board.tool);
    const how = on
      ? "Tap nodes and edges. Press again to stop"
      : "Press here, then tap nodes and edges";
    return task(id, move, () => look({ tool: on ? null : move.example.mark }), how, {
      "aria-pressed": String(on),
    });
  },
  declare: declaring,
  start: starting,
  nominate: nomination,
  contest: objecting,
  roll: throwing,
  amplify: throwing,
  bid: (id, move) => amount(id, move, "tokens", "Bid"),
  "buy-dice": (id, move) => amount(id, move, "count", "Buy"),
  "offer-bribe": (id, move) => amount(id, move, "tokens", "Offer"),
  "answer-bribe": (id, move) =>
    el(
      "div",
      { class: "stack" },
      el("p", { class: "stakes" }, move.text),
      actions(
        go(id, move, () => make(move, { accept: true }, "Take the bribe"), "Take the bribe"),
        button(`${id}-no`, "Refuse it", () => make(move, { accept: false }, "Refuse the bribe")),
      ),
    ),
  "choose-signal": (id, move) =>
    el(
      "div",
      {},
      hint(move.text),
      el(
        "div",
        { class: "actions faces" },
        move.fields.frequency.enum.map((frequency) =>
          button(
            `${id}-${frequency}`,
            pipDie(frequency),
            () => make(move, { frequency }, `Signal ${frequency}`),
            { "aria-label": `Signal ${frequency}` },
          ),
        ),
      ),
    ),
  apply: (id, move) => (move.ways?.length > 1 ? applying(id, move) : undefined),
};

/** Plain buttons share the last row, which stays in sight. */
export function moveControls(moves) {
  const controls = moves.map((move, index) => {
    const id = `move-${move.type}${moves.findIndex(({ type }) => type === move.type) < index ? index : ""}`;
    return CONTROLS[move.type]?.(id, move) ?? go(id, move, () => make(move));
  });
  const isPlain = (control) => control.matches("button:not(.task)");
  const allow = () => board.current && decree("Allowed another goal.", { type: "allow-goal" });
  const [actor] = board.due.actors;
  return [
    ...controls.filter((each) => !isPlain(each)),
    board.due.withheld &&
      actions(button("stand-in", `Act for ${actor}`, () => standInFor(actor))),
    board.isGm &&
      board.due.rule === "verge.scene-details" &&
      actions(button("allow-goal", "GM allows another goal", allow, { class: "quiet" })),
    el("div", { class: "actions last" }, controls.filter(isPlain)),
  ];
}
