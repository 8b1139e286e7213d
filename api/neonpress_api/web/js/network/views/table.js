// The Table tab, where the GM sets what is not on the map: seats, the turn, evenings and options.

import { askAll } from "../../shared/api.js";
import { byId, el } from "../../shared/dom.js";
import { field, numberInput, stepperField } from "../../shared/fields.js";
import { changeSettings, tableSettings } from "../../table/settings.js";
import { board, drawSoon, onDraw } from "../game/board.js";
import { cleared, decree } from "../game/edits.js";
import { limits } from "../game/limits.js";
import { keyed, withFields } from "../game/things.js";
import { swatch } from "../play/panel.js";
import {
  actions,
  adder,
  button,
  committing,
  fields,
  fold,
  hint,
  menu,
  namesOf,
  show,
  sorted,
  textInput,
  titled,
  toggle,
} from "../play/parts.js";
import { evenings } from "./evenings.js";

// The engine's own last step, which no pack lists.
const CHECK = { value: "check", label: "The check" };
let options;

const set = (words, values, action = { type: "edit-game", ...cleared(values) }) =>
  decree(words, action, (game) => ({ ...game, ...values }));
const section = (title, ...parts) => [el("h3", {}, title), ...parts];

function seatForm(seat, index, { players, nodes }) {
  // It follows a new name at once: the tap that leaves its field may be on another.
  let { name: player } = seat;
  const id = (what) => `table-${index}-${what}`;
  const sketch = (values) => (game) => withFields(game, "players", player, values);
  const change = (words, type, values, shown = values) =>
    decree(words, { type, player, ...values }, sketch(shown));
  const name = committing(
    textInput(id("name"), player, { maxlength: limits.player }),
    (to) => {
      if (!to) return;
      const free = !namesOf(board.game.players).includes(to);
      change(`Renamed ${player} as ${to}.`, "rename", { name: to }, free && { id: to, name: to });
      if (free) player = to;
    },
  );
  const tokens = committing(
    numberInput(id("tokens"), limits.tokens, seat.tokens ?? 0),
    (text) =>
      text && change(`Set ${player}’s tokens to ${text}.`, "set-tokens", { tokens: Number(text) }),
  );
  const pen = committing(
    textInput(id("pen"), seat.pen, { placeholder: "red, or #c02040", autocapitalize: "off" }),
    (text) => {
      const values = { pen: text.toLowerCase() || undefined };
      change(`Changed ${player}’s pen.`, "edit-seat", cleared(values), values);
    },
  );
  const places = players.map((_, at) => String(at + 1));
  return fold(
    id("fold"),
    [swatch(player), player, seat.gm && player !== "GM" ? " (GM)" : ""],
    fields(
      field("Name", name),
      stepperField("Tokens", tokens),
      !seat.gm &&
        menu(
          id("character"),
          "Character",
          sorted(namesOf(nodes)),
          seat.character,
          (node) =>
            change(
              `Changed ${player}’s character.`,
              "set-character",
              { node },
              { character: node },
            ),
          "None",
        ),
      field("Pen", pen),
      menu(id("place"), "Seat, clockwise", places, places[index], (at) =>
        change(`Moved ${player} to seat ${at}.`, "set-seat", { position: Number(at) }, {}),
      ),
    ),
    actions(
      toggle(id("gm"), "Is the GM", seat.gm, (gm) =>
        change(`${player} is ${gm ? "" : "not "}the GM.`, "set-seat", { gm }),
      ),
      toggle(id("away"), "Away", seat.absent, (absent) =>
        change(`${player} is ${absent ? "away" : "back"}.`, "set-seat", { absent }),
      ),
      button(id("remove"), "Remove", () =>
        decree(`Removed ${player}.`, { type: "remove-player", player }, (game) => ({
          ...game,
          players: game.players.filter((each) => each.id !== player),
        })),
      ),
    ),
  );
}

function order({ players, turn, phase, step, pending }) {
  const steps = limits.steps.map(({ id, number, title }) => ({
    value: id,
    label: `${number}. ${title}`,
  }));
  return [
    fields(
      menu(
        "table-turn",
        "Whose turn",
        namesOf(players),
        turn,
        (player) => decree(`Gave the turn to ${player}.`, { type: "set-turn", player }),
        !turn && "Not started",
      ),
      menu(
        "table-phase",
        "Phase",
        titled(limits.phases),
        phase,
        (to) => decree("Began the phase anew.", { type: "set-phase", phase: to }),
        !phase && "Not started",
      ),
    ),
    turn &&
      phase === "load" &&
      menu("table-step", "Step of Load", [...steps, CHECK], step, (to) =>
        decree("Began the step anew.", { type: "set-phase", phase, step: to }),
      ),
    ["auction", "conflict"].includes(pending?.type) &&
      actions(
        button("table-cancel", `Call off the ${pending.type}`, () =>
          decree(`Called off the ${pending.type}.`, { type: "cancel" }),
        ),
      ),
  ];
}

function option({ name, title, text, value: usual, minimum, maximum, choices }) {
  const [id, value] = [`option-${name}`, board.game.options?.[name] ?? usual];
  const choose = (to) =>
    set(`Changed the option “${title}”.`, {
      options: { ...board.game.options, [name]: to === usual ? undefined : to },
    });
  const number = () =>
    stepperField(
      title,
      committing(numberInput(id, { minimum, maximum }, value), (to) =>
        choose(to ? Number(to) : usual),
      ),
    );
  const control = choices
    ? menu(id, title, choices, value, choose)
    : typeof usual === "boolean"
      ? toggle(id, title, value, choose)
      : number();
  return el("div", {}, control, hint(text));
}

function typedDice() {
  const choose = (on) =>
    changeSettings(`${on ? "Allowed" : "Forbade"} typed dice.`, { typed_dice: on });
  const words = "Dice thrown at the table may be typed in";
  return toggle("table-typed-dice", words, tableSettings().typed_dice !== false, choose);
}

function forms() {
  const { game } = board;
  const title = committing(
    textInput("table-title", game.title, { maxlength: limits.title }),
    (name) => {
      const action = name ? { type: "rename", title: true, name } : { type: "set-game" };
      set("Changed the title.", { title: name || undefined }, action);
    },
  );
  const about = committing(
    el("textarea", { id: "table-about", rows: 4, maxlength: limits.description }, game.description),
    (text) => set("Changed the description.", { description: text || undefined }),
  );
  const seat = (name) =>
    decree(
      `Seated ${name}.`,
      { type: "add-player", name, position: game.players.length + 1 },
      (now) =>
        keyed({ ...now, players: [...now.players.filter((each) => each.name !== name), { name }] }),
    );
  return [
    field("Title", title),
    ...section(
      "Seats",
      el(
        "div",
        { class: "seat-forms" },
        game.players.map((each, index) => seatForm(each, index, game)),
      ),
    ),
    game.players.length < limits.seats &&
      adder("table-seat", "New player", "Seat", { maxlength: limits.player }, seat),
    ...(game.players.length ? section("Order of play", ...order(game), typedDice()) : []),
    ...section("Evenings", ...evenings(game)),
    fold("table-setting", "The setting", field("Description", about)),
    options && fold("table-options", "Table options", options.map(option)),
  ];
}

async function learnOptions() {
  options = (await askAll("/v1/options")).filter(({ game }) => game === "verge");
}

export function startTable() {
  let asked;
  onDraw(() => {
    if (board.tab !== "table") return;
    asked ??= learnOptions().then(drawSoon);
    const { nodes, edges, pending, ...rest } = board.game;
    const key = [board.name, rest, namesOf(nodes), pending?.type, tableSettings()];
    show(byId("tab-table"), [key, Boolean(options), board.refused.length], forms);
  });
}
