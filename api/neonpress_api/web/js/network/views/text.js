// The game as text. What is kept is `typed`: the `text` in the box, the text last `read` into the
// game, the revision that it was then true `of`, and whether a `faulty` change is held.

import { ApiError } from "../../shared/api.js";
import { announce, byId, el } from "../../shared/dom.js";
import { follow } from "../../shared/follow.js";
import { isError, showProblems } from "../../shared/problems.js";
import { same } from "../../shared/values.js";
import { drafts } from "../../store/drafts.js";
import { apply, diff } from "../../store/patch.js";
import { table } from "../../table/table.js";
import { board, draw, drawSoon, onDraw, perform } from "../game/board.js";
import { isEmpty, onlyIn, unplaced, withoutSecrets } from "../game/things.js";
import { button } from "../play/parts.js";
import { withComments } from "./comments.js";
import { asText } from "./files.js";
import { adviceOn, retyped } from "./reading.js";
import { answers } from "./slips.js";

const TYPING_PAUSE_MS = 450;
const CONFLICT = 409;
export const typed = () => drafts("network-text").value ?? { text: "", read: "" };
const note = (value) => drawSoon(drafts("network-text").set(value));

export const isHeld = () => board.isGm && Boolean(typed().faulty) && typed().text !== typed().read;

/** The whole lines typed after the end of the text, or undefined if it has been changed otherwise. */
function addedTo({ text, read }) {
  const rest = text.slice(read.length);
  if (!text.startsWith(read)) return undefined;
  return !read || read.endsWith("\n") ? rest : /^(?:\n|$)([^]*)/.exec(rest)?.[1];
}

/** What a change would cost, if that is too much to happen unasked. */
function costOf({ game: after, ends }, game) {
  const [gone, all] = [onlyIn(game, after).length, game.nodes.length];
  const costs = [
    gone > Math.max(1, all / 2) && `remove ${gone} of the ${all} nodes`,
    ends && "end the turn or the conflict that is under way",
  ];
  return costs.filter(Boolean).join(", and ");
}

export function startText() {
  const [box, lines] = [byId("edges"), byId("text-lines")];
  const example = box.placeholder;
  // `shown` is the `typed` that the box holds, and `asked` all that the server's work depends on.
  let [remarks, shown, asked, confirmed, rowTyped, rejected] = [[]];
  const caretRow = () => box.value.slice(0, box.selectionStart).split("\n").length - 1;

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

  function remark(problems, ...offers) {
    remarks = problems;
    showProblems(byId("network-problems"), problems, {
      field: box,
      place: ({ line }) => line && lineButton(box, line),
    });
    announce(byId("text-offers"), offers);
    drawLines();
  }

  function hold(problems, ...offers) {
    remark(problems, ...offers);
    if (typed().text !== typed().read) note({ ...typed(), faulty: true });
  }

  /** A button may outlast the text that it was made for, so it looks its answer up when tapped. */
  const offer = ([words]) =>
    button(null, words, () => {
      const text = new Map(answers(asked.text, remarks)).get(words);
      rowTyped = undefined;
      if (text && typed().text === asked.text) note({ ...typed(), text });
    });

  function confirm() {
    confirmed = typed().text;
    work(0);
  }

  /** Lines added to an outdated text move to the fresh one, to be read with all that was drawn. */
  async function write({ read, stamp, added }, game, stale) {
    const bare = isEmpty(game) ? "" : (await asText(withoutSecrets(unplaced(game)), stale)).text;
    const fresh = withComments(bare, read);
    return () => note({ text: fresh + added, read: fresh, of: stamp });
  }

  async function take({ text, read, of, stamp, line }, game, stale) {
    if (rejected?.text === text && rejected.stamp === stamp) throw new ApiError([rejected.problem]);
    const result = await retyped(game, { text, read }, board.places, stale);
    const advice = await adviceOn(text, stale);
    return () => {
      // A pause in the middle of a name must not make a node of its first half.
      const early = onlyIn(result.game, game).find(({ name }) => line?.includes(name));
      if (early) {
        const message = `“${early.name}” goes on the map when you leave this line.`;
        note({ text, read, of });
        return remark([{ message, severity: "advice" }]);
      }
      const cost = confirmed !== text && costOf(result, game);
      if (cost) {
        const message = `This text would ${cost}. So far the game is as it was.`;
        return hold([{ message }], button(null, "Make the change", confirm));
      }
      remark(advice);
      confirmed = undefined;
      const patch = diff(game, result.game);
      if (!patch) return note({ text, read: text, of });
      note({ text, read: text, of: null });
      const more = { sketch: (now) => apply(now, patch), typed: { text, read } };
      const action = { type: "set-game", since: result.since };
      perform("Edited the text.", action, more).done.then(({ revision }) => {
        if (revision && of !== null && of >= stamp && typed().read === text) note({ ...typed(), of: revision });
      });
    };
  }

  /** A merge that the server has refused is unread again. If the game had gone on, it is redone. */
  function takeBack() {
    const { id, local, problem } = board.refused.find((edit) => edit.local.typed) ?? {};
    if (!id) return;
    const { text, read } = local.typed;
    rejected = problem.status !== CONFLICT && { text, problem, stamp: board.stamp };
    note({ ...typed(), read, of: null });
    table.dismiss(id);
  }

  async function advise({ text }, game, stale) {
    const advice = await adviceOn(text, stale);
    return () => remark(advice);
  }

  const work = follow({
    view: byId("network-problems"),
    load: async (stale) => [asked, await asked.job?.(asked, board.settled, stale)],
    show([job, finish]) {
      if (same(job, wanted())) finish?.();
      draw();
    },
    fail: (problems) => hold(problems, ...answers(asked.text, problems).map(offer)),
  });

  function wanted() {
    const { name, stamp, current, view, isGm } = board;
    const { text, read, of = null } = typed();
    const [dirty, added] = [text !== read, addedTo(typed())];
    const typing = view === "text" && document.activeElement === box;
    // Text is not rewritten under a caret that rests in it.
    const behind = of === null || of < stamp;
    const outdated = behind && added !== undefined && (dirty || !(typing && read));
    if (!isGm || !current || !(dirty || view === "text")) return { name, text };
    const line = dirty && typing && rowTyped === caretRow() ? text.split("\n")[rowTyped] : null;
    const job = outdated ? write : dirty ? take : advise;
    return { name, text, read, of, stamp, added, line, job };
  }

  box.addEventListener("input", () => {
    // The game may have been written out since the box was drawn.
    if (typed().text === shown.text) shown = typed();
    note({ ...shown, text: box.value });
    [shown, rowTyped] = [typed(), caretRow()];
    drawLines();
  });
  box.addEventListener("blur", () => drawSoon((rowTyped = undefined)));
  for (const name of ["click", "keyup"]) box.addEventListener(name, drawSoon);
  byId("text-revert").addEventListener("click", () => {
    const { text, read, of } = typed();
    const known = new Set(read.split("\n"));
    const own = text.split("\n").filter((line) => line.trim() && !known.has(line));
    const aside = [read.trimEnd(), ...own.map((line) => `// ${line}`), ""].join("\n");
    note({ text: own.length ? aside : read, read, of });
  });

  table.watch(takeBack);
  takeBack();
  onDraw(() => {
    const { text, read, faulty } = (shown = typed());
    const dirty = text !== read;
    if (box.value !== text) {
      const [fromEnd, midLine] = [box.value.length - box.selectionEnd, rowTyped === caretRow()];
      box.value = text;
      box.selectionStart = box.selectionEnd = Math.max(0, text.length - fromEnd);
      if (midLine) rowTyped = caretRow();
      remark([]);
    }
    // An empty box must not look like an empty game while the server writes it out.
    box.placeholder = isEmpty(board.game) || dirty ? example : "Writing the game out…";
    byId("text-revert").hidden = !(faulty && dirty);
    byId("text-revert").textContent = text.trim() ? "Set my changes aside" : "Bring the text back";
    const next = wanted();
    if (same(next, asked)) return;
    if (next.text !== asked?.text) announce(byId("text-offers"));
    const pause = rowTyped !== undefined && next.text !== asked?.text;
    asked = next;
    work(pause ? TYPING_PAUSE_MS : 0);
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
