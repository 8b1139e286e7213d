// How the rule of the moment begins, for a table that has not read the book. Before play, the
// game's own setting matters more.

import { prose } from "../../rules/prose.js";
import { ask } from "../../shared/api.js";
import { byId, el } from "../../shared/dom.js";
import { ruleLink } from "../../shared/problems.js";
import { board, drawSoon, onDraw } from "../game/board.js";
import { limits } from "../game/limits.js";
import { show } from "./parts.js";

// A paragraph that ends in a colon needs the one after it.
const OPENING = /^.*?[^:](?=\n\n)|.*/s;
const rules = new Map();

/** A Load turn is best explained by its step. */
function ruleNow() {
  const { game, due } = board;
  const step = due.rule === "verge.turn-order" && limits.steps.find(({ id }) => id === game.step);
  return step?.rule ?? due.rule;
}

const setting = (words) => [el("b", {}, "The setting"), el("p", { class: "setting" }, words)];

export function startCoach() {
  onDraw(() => {
    const { focus, game } = board;
    const busy = focus || game.pending?.goal;
    if (!busy && !game.turn && game.description)
      return show(byId("coach"), [game.description], () => setting(game.description));
    const id = busy || !board.due.moves.length ? undefined : ruleNow();
    if (id && !rules.has(id)) {
      rules.set(id, undefined);
      ask(`/v1/rules/${id}`).then(
        (rule) => drawSoon(rules.set(id, rule)),
        () => {},
      );
    }
    const { title, text } = rules.get(id) ?? {};
    show(
      byId("coach"),
      title,
      () => text && [el("b", {}, ruleLink(id, title)), ...prose(text.match(OPENING)[0])],
    );
  });
}
