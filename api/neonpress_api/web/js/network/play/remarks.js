// What lies over the top of the map: a refusal, and why the poster cannot be drawn as it is.

import { byId, el } from "../../shared/dom.js";
import { ruleLink, withoutCommands } from "../../shared/problems.js";
import { counted } from "../../shared/words.js";
import { apply } from "../../store/patch.js";
import { board, look, note, onDraw, perform, selected } from "../game/board.js";
import { isOverdue } from "../game/journal.js";
import { overriding } from "../game/settle.js";
import { called } from "../game/things.js";
import { sheet } from "../map/sheet.js";
import { reopen } from "./compose.js";
import { facts } from "./inspector.js";
import { actions, button, show } from "./parts.js";

function refusal([{ id, words, deed, problem, mayOverride }, ...others]) {
  const dismiss = () =>
    note({ refused: board.kept.value.refused.filter((each) => each.id !== id) });
  const then = (action) => () => {
    dismiss();
    action();
  };
  const force = () =>
    perform(words, {
      ...deed,
      actions: overriding(deed.actions),
      sketch: (game) => apply(game, deed.sketch),
    });
  return el(
    "div",
    { class: "map-note refusal" },
    el(
      "p",
      {},
      el("b", {}, withoutCommands(problem.message)),
      " ",
      problem.rule && ruleLink(problem.rule, "Rule"),
    ),
    el(
      "p",
      { class: "hint" },
      `Not done: ${words ?? "opening the game."}`,
      others.length > 0 && ` And ${others.length} more.`,
    ),
    actions(
      deed.form &&
        button(
          "refusal-mend",
          "Change it",
          then(() => reopen(deed.form)),
        ),
      mayOverride && button("refusal-force", "GM allows it", then(force)),
      button("refusal-dismiss", "Dismiss", dismiss, { class: "quiet" }),
    ),
  );
}

function notice() {
  const { typed } = board.kept.value;
  const remark = (words, ...more) => el("p", { class: "map-note" }, words, " ", ...more);
  if (typed.faulty && typed.text !== typed.read)
    return remark(
      "The text has changes that cannot be read yet.",
      el("a", { href: "#network/text" }, "Mend them"),
    );
  const [problem] = sheet.problems;
  if (problem)
    return remark(
      `This will not print, so it is only sketched. ${withoutCommands(problem.message)}`,
      button("to-print", "Sizes", () => look({ tab: "print" }), { class: "quiet" }),
    );
  return null;
}

function status() {
  const { waiting, done, game } = board;
  if (waiting.some(({ deed }) => deed?.tidy) || (waiting.length && !done.length))
    return "Laying out the map…";
  if (waiting.some(isOverdue) || (waiting.length && !navigator.onLine))
    return `${counted(waiting.length, "change")} kept here, waiting for the server.`;
  return game.nodes.length || board.focus ? "" : "Tap anywhere to add the first node.";
}

export function startRemarks() {
  onDraw(() => {
    const { refused, typed } = board.kept.value;
    show(
      byId("remarks"),
      [refused, sheet.problems, typed.faulty && typed.text !== typed.read],
      () => [refused.length ? refusal(refused) : notice()],
    );
    show(byId("map-status"), status(), () => [status()]);
    const thing = selected();
    const spoken = thing ? `${called(thing)}. ${facts(board.game, thing)}` : "";
    show(byId("map-spoken"), spoken, () => [spoken]);
  });
}
