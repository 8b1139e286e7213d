// The selected node or edge: the moves that are open on it, and all that the GM can set.

import { el } from "../../shared/dom.js";
import { field } from "../../shared/fields.js";
import { capitalised, number } from "../../shared/words.js";
import { board, look, moveOf, selected } from "../game/board.js";
import {
  addMark,
  describe,
  erase,
  handOver,
  marksOf,
  mayMark,
  rename,
  setMarks,
  setSecret,
} from "../game/edits.js";
import { limits } from "../game/limits.js";
import { called, find, holding, isEdge, playerOf } from "../game/things.js";
import { composeEdge, mayDrawEdge } from "./compose.js";
import { goalsFor } from "./goals.js";
import { nomination } from "./moves.js";
import {
  actions,
  button,
  committing,
  fields,
  fold,
  heading,
  hint,
  menu,
  namesOf,
  putAway,
  textInput,
  titled,
} from "./parts.js";

export function facts(game, thing) {
  const scores = thing.power !== undefined && `power ${number(thing.power)}, value ${thing.value}`;
  const all = [
    thing.kind,
    thing.complication && "complication",
    scores,
    !isEdge(thing) && holding(game, thing),
    thing.by && `drawn by ${thing.by}`,
  ];
  return all.filter(Boolean).map(capitalised).join(" · ");
}

/** Bangs and drains in their two colours. */
export const inkedMarks = (thing) =>
  el(
    "span",
    { class: "marks" },
    [...marksOf(thing)].map((mark) => el("span", { class: mark === "?" && "drain" }, mark)),
  );

/** The board is often on show, so each node's fold is its own: shut at first, and alike if empty. */
function secretFold(node, write) {
  const more = { id: "edit-secret", class: "prose", rows: 2, maxlength: limits.secret };
  const box = el("textarea", more, node.secret);
  committing(box, () => write(box.value.trim() || undefined));
  const id = `edit-secret-${encodeURIComponent(node.name)}`;
  return fold(id, "The GM’s secret", field("Printed only for the GM", box));
}

/** `thing` follows a new name at once: the tap that leaves its field may be on another. */
function settings(thing) {
  const { players } = board.game;
  const renamed = (name) => {
    if (!name) return;
    const id = rename(thing, name);
    if (board.focus?.id === thing.id) look({ focus: { type: "thing", id } });
    thing = find(board.game, id) ?? thing;
  };
  const words = committing(
    textInput("edit-words", thing.name ?? thing.verb, {
      maxlength: isEdge(thing) ? limits.verb : limits.name,
    }),
    renamed,
  );
  const marks = committing(
    textInput("edit-marks", marksOf(thing), { maxlength: limits.marks }),
    (row) => row && setMarks(thing, row),
  );
  const author =
    players.length > 0 &&
    menu(
      "edit-by",
      "Drawn by",
      namesOf(players),
      thing.by,
      (by) => describe(thing, "author", { by }),
      "Nobody",
    );
  if (isEdge(thing)) return fields(field("Verb", words), field("Marks", marks), author);
  const note = committing(textInput("edit-note", thing.note, { maxlength: limits.note }), (text) =>
    describe(thing, "note", { note: text || undefined }),
  );
  const holders = namesOf(players.filter(({ gm }) => !gm));
  const holder = playerOf(board.game, thing)?.name ?? thing.controller;
  return fields(
    el("div", { class: "whole" }, field("Name", words)),
    field("Marks", marks),
    menu(
      "edit-kind",
      "Kind",
      titled(limits.kinds),
      thing.kind,
      (kind) => describe(thing, "kind", { kind }),
      "None",
    ),
    holders.length > 0 &&
      menu("edit-holder", "Held by", holders, holder, (name) => handOver(thing, name), "The GM"),
    author,
    el("div", { class: "whole" }, field("Note", note)),
    el("div", { class: "whole" }, secretFold(thing, (secret) => setSecret(thing, secret))),
  );
}

export function inspector(thing) {
  const [declare, nominate] = ["declare", "nominate"].map(moveOf);
  // Taps may come faster than this is redrawn, and may end the typing of a new name.
  const now = () => selected() ?? thing;
  const mark = (sign, name) =>
    mayMark(sign) &&
    button(`edit-${name}`, `+ ${sign}`, () => addMark(now(), sign), {
      "aria-label": `Add a ${name}`,
      class: name,
      "data-repeats": true,
    });
  const rub = () => {
    erase(now());
    putAway();
  };
  const quick = actions(
    mark("!", "bang"),
    mark("?", "drain"),
    !isEdge(thing) &&
      mayDrawEdge() &&
      button("edit-edge", "Edge", () => composeEdge({ from: now().name }), {
        "aria-label": "Edge from here",
      }),
    board.isGm && button("edit-erase", "Erase", rub),
  );
  const goals = declare && [
    el("p", { class: "label" }, board.isGm ? `Goals for ${declare.example.by}` : "Your goals"),
    goalsFor(thing),
  ];
  const bidding =
    nominate?.fields.character.enum.includes(thing.name) &&
    nomination("move-nominate", nominate, thing.name);
  const changes = [quick, board.isGm && settings(thing)];
  return [
    heading(
      [called(thing), " ", inkedMarks(thing)],
      hint(facts(board.game, thing)),
      thing.note && el("p", { class: "note" }, thing.note),
    ),
    ...(goals || []),
    bidding,
    ...(board.isGm && (goals || bidding)
      ? [fold("edit-fold", "Change it, as the GM", ...changes)]
      : changes),
  ];
}
