// What lies over the top of the map: a refusal, and why the poster cannot be drawn as it is.

import { ask } from "../../shared/api.js";
import { byId, el } from "../../shared/dom.js";
import { ruleLink, withoutCommands } from "../../shared/problems.js";
import { counted } from "../../shared/words.js";
import { apply } from "../../store/patch.js";
import { table } from "../../table/table.js";
import { board, drawSoon, look, onDraw, perform, selected } from "../game/board.js";
import { called, isEmpty, plain } from "../game/things.js";
import { sheet } from "../map/sheet.js";
import { isHeld } from "../views/text.js";
import { reopen } from "./compose.js";
import { facts } from "./inspector.js";
import { actions, button, show } from "./parts.js";

/** Whether the GM may allow a refused edit, by its id. */
const allowable = new Map();

/** Only the engine knows which refusals the GM may set aside, so it is asked. */
function mayAllow({ id, action, problem }) {
  if (board.isGm && problem.rule && !allowable.has(id)) {
    allowable.set(id, false);
    const json = { game: plain(board.settled), action: { ...action, override: true } };
    ask("/v1/verge/actions", { json }).then(
      () => drawSoon(allowable.set(id, true)),
      () => {},
    );
  }
  return allowable.get(id);
}

function refusal([edit, ...others]) {
  const { id, words, action, extra, local, problem } = edit;
  const dismiss = () => table.dismiss(id);
  const then = (action) => () => {
    dismiss();
    action();
  };
  const force = () =>
    perform(
      words,
      { ...action, override: true, at: extra.position },
      { form: local.form, sketch: (game) => apply(game, local.sketch) },
    );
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
      `Not done: ${words}`,
      others.length > 0 && ` And ${others.length} more.`,
    ),
    actions(
      local.form &&
        button(
          "refusal-mend",
          "Change it",
          then(() => reopen(local.form)),
        ),
      mayAllow(edit) && button("refusal-force", "GM allows it", then(force)),
      button("refusal-dismiss", "Dismiss", dismiss, { class: "quiet" }),
    ),
  );
}

function notice() {
  const remark = (words, ...more) => el("p", { class: "map-note" }, words, " ", ...more);
  if (isHeld())
    return remark(
      "The text has changes that cannot be read yet.",
      el("a", { href: "#network/text" }, "Mend them"),
    );
  const [problem] = sheet.problems;
  if (problem && board.isGm)
    return remark(
      `This will not print, so it is only sketched. ${withoutCommands(problem.message)}`,
      button("to-print", "Sizes", () => look({ tab: "print" }), { class: "quiet" }),
    );
  return null;
}

function status() {
  const { waiting, settled, game, focus, isGm } = board;
  if (waiting.length && !table.online)
    return `${counted(waiting.length, "change")} kept here, waiting for the server.`;
  if (byId("tool-tidy").ariaBusy || (isEmpty(settled) && game.nodes.length > 1))
    return "Laying out the map…";
  return game.nodes.length || focus || !isGm ? "" : "Tap anywhere to add the first node.";
}

export function startRemarks() {
  onDraw(() => {
    const { refused } = board;
    const key = [refused, refused.length && mayAllow(refused[0]), sheet.problems, isHeld()];
    show(byId("remarks"), key, () => [refused.length ? refusal(refused) : notice()]);
    show(byId("map-status"), status(), () => [status()]);
    const thing = selected();
    const spoken = thing ? `${called(thing)}. ${facts(board.game, thing)}` : "";
    show(byId("map-spoken"), spoken, () => [spoken]);
  });
}
