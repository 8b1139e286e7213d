// The table's one log, newest first: every event and every roll, and what still waits to be sent.

import { el } from "../../shared/dom.js";
import { groupBy } from "../../shared/lists.js";
import { problemsOf, ruleLink, showProblems } from "../../shared/problems.js";
import { working } from "../../shared/taps.js";
import { table } from "../table.js";
import { diceOf, wordsBeside } from "./dice.js";
import { button, keepRows } from "./rows.js";

export { diceOf };

/** @typedef {import("./dice.js").Event} Event */

const STEPS_A_PAGE = 30;
// Moving a node is no news.
const UNTOLD = "place";

/** @type {Map<number, Event[]>} The steps that this tab has seen, by revision, with no gap. */
let steps = new Map();
/** Every step after this revision is among them, whole. */
let since = 0;

/** @param {Event[]} events */
function learn(events) {
  const told = events.filter(({ type }) => type !== UNTOLD);
  for (const [revision, step] of groupBy(told, (event) => event.revision)) {
    // The view's log may begin in the middle of a step.
    if (step.length >= (steps.get(revision)?.length ?? 0)) steps.set(revision, step);
  }
}

/** @param {boolean} [afresh] */
function catchUp(afresh) {
  const { log, revision } = table.view;
  const wentBack = [...steps.keys()].some((each) => each > revision);
  if (afresh || wentBack || !steps.has(log[0]?.revision)) {
    [steps, since] = [new Map(), log[0]?.revision ?? 0];
  }
  learn(log);
}

async function fetchEarlier() {
  const [id, after] = [table.id, Math.max(0, since - STEPS_A_PAGE)];
  const { items } = await table.ask("/events", { query: { after } });
  if (id !== table.id) return;
  learn(items);
  since = after;
}

/** @param {Event[]} events Oldest first. */
function undoneBy(events) {
  const undone = new Set();
  for (const { type, step } of events) {
    if (type === "undo") undone.add(step);
    if (type === "redo") undone.delete(step);
  }
  return undone;
}

/** @param {Event} event */
function line(event) {
  const rule = event.rule && ruleLink(event.rule, "Rule");
  const words = el("span", {}, wordsBeside(event));
  return el("p", { "data-type": event.type }, words, " ", rule, diceOf(event));
}

/** @param {string} time */
function clock(time) {
  const then = new Date(time);
  const today = then.toDateString() === new Date().toDateString();
  const when = today
    ? then.toLocaleTimeString([], { timeStyle: "short" })
    : then.toLocaleDateString([], { day: "numeric", month: "short" });
  return el("time", { datetime: time }, when);
}

/**
 * @param {Event[]} events
 * @param {boolean} undone
 */
function row(events, undone) {
  const [{ seat, time }] = events;
  const stamp = [undone && "Taken back · ", seat ?? "GM", " · ", clock(time)];
  return el("li", { class: undone && "undone" }, el("small", {}, stamp), events.map(line));
}

/** @param {{words?: string}} edit */
const waitingRow = ({ words }) =>
  el("li", { class: "unsent" }, el("small", {}, "Not sent yet"), el("p", {}, words));

/**
 * Fill a box with the open table's log, and keep it current.
 * @param {HTMLElement} box
 * @param {{most?: number, only?: (event: Event) => unknown}} [options] `most` is how many steps
 *   show at first. With `only`, what waits to be sent does not.
 */
export function startLog(box, { most = STEPS_A_PAGE, only } = {}) {
  const list = el("ol", { class: "log" });
  const nothing = el("p", { class: "hint" }, only ? "Nothing yet." : "Nothing has happened yet.");
  const problems = el("div", { "aria-live": "polite" });
  const more = button("Show earlier", () => working(more, showEarlier), { class: "quiet" });
  let wanted = most;
  box.append(list, nothing, more, problems);

  async function showEarlier() {
    wanted += STEPS_A_PAGE;
    showProblems(problems, []);
    if (since > 1) await fetchEarlier().catch((error) => showProblems(problems, problemsOf(error)));
    draw();
    if (more.hidden) [...list.querySelectorAll("a")].at(-1)?.focus();
  }

  function draw() {
    const all = [...steps].sort(([a], [b]) => a - b).map(([, events]) => events);
    const undone = undoneBy(all.flat());
    const told = all
      .map((step) => (only ? step.filter(only) : step))
      .filter(({ length }) => length);
    const unsent = table.waiting.filter(({ words, action }) => words && action.type !== UNTOLD);
    const rows = [
      ...told.slice(-wanted).map((step) => row(step, undone.has(step[0].revision))),
      ...(only ? [] : unsent.map(waitingRow)),
    ];
    keepRows(list, rows.reverse());
    nothing.hidden = rows.length > 0;
    more.hidden = told.length <= wanted && since <= 1;
  }

  table.watch(({ cause }) => {
    if (cause === "open") wanted = most;
    if (cause !== "presence") draw();
  });
  draw();
}

table.watch(({ cause }) => catchUp(cause === "open"));
catchUp();
