// The game as text. What is kept is `typed`: the `text` in the box, the text last `read` into the
// game, and the state of the game that it was then true `of`.
//
// Only the difference between two readings is applied. So typing leaves alone whatever text cannot
// hold, such as an open conflict, and whatever has been drawn on the map in the meantime.

import { ask } from "../../shared/api.js";
import { byId, el } from "../../shared/dom.js";
import { follow } from "../../shared/follow.js";
import { isError, showProblems } from "../../shared/problems.js";
import { apply, diff, same } from "../../store/patch.js";
import { board, note, onDraw, perform } from "../game/board.js";
import { isEmpty, keepPlaces, keyed, plain, unplaced } from "../game/things.js";
import { withComments } from "./comments.js";
import { asText, readFile } from "./files.js";

const TYPING_PAUSE_MS = 450;
const NOTHING = { content: {}, warnings: [] };
const typed = () => board.kept.value.typed;

let last = { text: "", reading: NOTHING };
async function readText(text, stale) {
  if (!text.trim()) return NOTHING;
  if (text !== last.text) last = { text, reading: await readFile(text, "network.txt", stale) };
  return last.reading;
}

/** Text names who is next, where a game under way has a turn. */
function merged(game, patch) {
  const { next, ...result } = keepPlaces(keyed(apply(game, patch)), game);
  if (!game.turn || !next) return { ...result, next };
  return next === game.turn
    ? result
    : { ...result, turn: next, pending: undefined, lost: undefined };
}

export function startText() {
  const [box, lines] = [byId("edges"), byId("text-lines")];
  const example = box.placeholder;
  let [remarks, checked, written] = [[]];

  function drawLines() {
    const worst = (number) =>
      remarks.filter(({ line }) => line === number).sort((a, b) => isError(b) - isError(a))[0];
    const row = (text, index) =>
      el(
        "div",
        { class: worst(index + 1) && (worst(index + 1).severity ?? "error") },
        el("span", {}, text || " "),
      );
    lines.replaceChildren(...box.value.split("\n").map(row));
  }

  function remark(problems) {
    remarks = problems;
    showProblems(byId("network-problems"), problems, {
      field: box,
      place: ({ line }) => line && lineButton(box, line),
    });
    drawLines();
  }

  const check = follow({
    view: byId("network-problems"),
    async load(stale) {
      const asked = typed();
      const before = await readText(asked.read, stale);
      const after = await readText(asked.text, stale);
      const game = keyed(after.content);
      // The reader gives each piece of advice its line, and a report gives it its rule.
      const { advice } = after.warnings.length
        ? await ask("/v1/verge/reports", { json: { game: plain(game) }, stale })
        : { advice: [] };
      const ruled = (warning) => ({
        ...warning,
        rule: advice.find(({ text }) => text === warning.message)?.rule,
      });
      return {
        asked,
        game,
        patch: diff(keyed(before.content), game),
        warnings: after.warnings.map(ruled),
      };
    },
    show({ asked, game, patch, warnings }) {
      remark(warnings);
      board.kept.sync();
      if (!board.kept.value || !same(typed(), asked) || asked.text === asked.read) return;
      const inStep = (asked.of ?? "") === board.latest;
      const id =
        patch && perform("Edited the text.", { sketch: (now) => merged(now, patch), whole: game });
      note({ typed: { text: asked.text, read: asked.text, of: inStep ? (id ?? asked.of) : null } });
    },
    fail(problems) {
      remark(problems);
      if (board.kept.value && typed().text !== typed().read)
        note({ typed: { ...typed(), faulty: true } });
    },
  });

  const write = follow({
    view: byId("text-box"),
    async load(stale) {
      const { settled, stamp, name } = board;
      return {
        name,
        stamp,
        ...(isEmpty(settled) ? { text: "" } : await asText(unplaced(settled), stale)),
      };
    },
    show({ name, stamp, text }) {
      if (name !== board.name || !board.kept.value || typed().text !== typed().read) return;
      const whole = text && withComments(text, typed().text);
      note({ typed: { text: whole, read: whole, of: stamp } });
    },
    fail: remark,
  });

  box.addEventListener("input", () => {
    note({ typed: { ...typed(), text: box.value } });
    drawLines();
  });
  byId("text-revert").addEventListener("click", () => {
    note({ typed: { ...typed(), text: typed().read, faulty: undefined } });
    box.focus();
  });

  onDraw(() => {
    const { text, read, of = "", faulty } = typed();
    const [inView, dirty] = [board.view === "text", text !== read];
    if (box.value !== text) {
      box.value = text;
      remark([]);
    }
    // An empty box must not look like an empty game while the server writes it out.
    box.placeholder = isEmpty(board.game) || dirty ? example : "Writing the game out…";
    byId("text-revert").hidden = !(faulty && dirty);
    const toCheck = `${board.name} ${text}`;
    if ((inView || dirty) && checked !== toCheck) {
      checked = toCheck;
      check(dirty && inView ? TYPING_PAUSE_MS : 0);
    }
    const toWrite = `${board.name} ${board.stamp} ${of}`;
    if (dirty) written = undefined;
    else if (inView && of !== board.latest && board.stamp === board.latest && written !== toWrite) {
      written = toWrite;
      write(0);
    }
  });
  drawLines();
}

/** A button that selects a line of the box. */
function lineButton(box, line) {
  const onclick = () => {
    const lines = box.value.split("\n");
    const from = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(from, from + (lines[line - 1]?.length ?? 0));
    byId("text-lines").children[line - 1]?.scrollIntoView({ block: "center" });
  };
  return el("button", { type: "button", class: "line", onclick }, `Line ${line}`);
}
