// A roll before its dice: the server's questions, which upgrades would fire, and the risk.

import { bringIntoView, byId, el } from "../shared/dom.js";
import { field, numberIn, numberInput, stepperField } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { guard } from "../shared/keyed.js";
import { problemNodes } from "../shared/problems.js";
import { percent, signed } from "../shared/words.js";
import { lang } from "../table/server.js";
import { tableSettings } from "../table/settings.js";
import { table } from "../table/table.js";
import { button } from "../table/views/rows.js";
import { actions, chips, draw, drawSoon, fold, hint, textInput, toggle } from "./parts.js";
import { move } from "./people.js";

/** @import {Character} from "./people.js" */

const TOTALS = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((value) => ({ value, label: signed(value) }));
const BOUNDS = { minimum: -20, maximum: 20 };
// An answer to one of these makes the old answers to those after it meaningless.
const CHAIN = ["action", "at", "track", "opposing_skill"];

/**
 * The roll in hand. `answers` are the user's, where null is "none of these".
 * @type {{id: string, answers: Record<string, any>, prospect?: any, problems: any[]} | undefined}
 */
export let inHand;
/** @type {Map<string, string>} Whom each character last went against. */
const lastAt = new Map();

/** @param {Record<string, any>} answers */
const given = (answers) =>
  Object.fromEntries(Object.entries(answers).filter(([, value]) => value !== null && value !== ""));

const refresh = follow({
  view: undefined,
  load: (/** @type {AbortSignal} */ stale) =>
    inHand &&
    table.ask("/previews", {
      json: { character: inHand.id, ...given(inHand.answers), lang },
      stale,
    }),
  show(/** @type {any} */ prospect) {
    if (!inHand) return;
    const { answers, id } = inHand;
    /** @type {Map<string, any>} */
    const asked = new Map(prospect.questions.map((/** @type {any} */ each) => [each.name, each]));
    for (const name in answers) if (name !== "skill" && !asked.has(name)) delete answers[name];
    const again = asked
      .get("at")
      ?.choices.some((/** @type {any} */ { value }) => value && value === lastAt.get(id));
    if (again && answers.at === undefined) return answer("at", lastAt.get(id));
    settle({ prospect, problems: [] });
  },
  fail: (/** @type {any[]} */ problems) => settle({ problems }),
});

/** @param {object} fields */
function settle(fields) {
  const first = !inHand?.prospect;
  if (inHand) inHand = { ...inHand, ...fields };
  byId("sheet-now").ariaBusy = null;
  if (!first) return drawSoon();
  draw();
  bringIntoView(byId("roll"), byId("roll-title"));
  byId("roll-title")?.focus({ preventScroll: true });
}

/** @param {number} [delay] */
export function askAgain(delay = 0) {
  if (!inHand) return;
  byId("sheet-now").ariaBusy = "true";
  refresh(delay);
}

/** @type {(id: string, skill: string | undefined) => void} */
export function beginRoll(id, skill) {
  inHand = { id, answers: { skill }, problems: [] };
  askAgain();
  draw();
}

export function dropRoll() {
  inHand = undefined;
  byId("sheet-now").ariaBusy = null;
  drawSoon();
}

/** @type {(name: string, value: unknown, delay?: number) => void} */
function answer(name, value, delay) {
  if (!inHand) return;
  const moot = CHAIN.slice(0, 2).includes(name) ? CHAIN.slice(CHAIN.indexOf(name) + 1) : [];
  for (const each of moot) delete inHand.answers[each];
  inHand.answers[name] = value;
  askAgain(delay);
  drawSoon();
}

/** @param {any} question */
function control({ name, text, form, choices = [] }) {
  const [id, now] = [`ask-${name}`, inHand?.answers[name] ?? inHand?.prospect.answers[name]];
  if (form === "one") {
    // Nobody is attacked by default.
    const open = name === "at" && inHand?.answers.at === undefined;
    return chips(
      id,
      text,
      choices,
      (value) => !open && value === now,
      (value) => answer(name, value ?? null),
    );
  }
  if (form === "flag") return toggle(id, text, now, (on) => answer(name, on));
  if (form === "some") {
    /** @type {(value: string, on: boolean) => void} */
    const flip = (value, on) => {
      const others = (inHand?.answers[name] ?? []).filter(
        (/** @type {string} */ each) => each !== value,
      );
      answer(name, on ? [...others, value] : others);
    };
    const rows = choices.map((/** @type {any} */ { value, label }, at = 0) =>
      toggle(`${id}-${at}`, label, now?.includes(value), (on) => flip(value, on)),
    );
    return el("div", { class: "switches" }, el("p", { class: "label" }, text), rows);
  }
  const bounds = name === "bid" ? { ...BOUNDS, minimum: 0 } : BOUNDS;
  const input =
    form === "text"
      ? textInput(id, now, undefined, { maxlength: 200 })
      : guard(numberInput(id, bounds, now), drawSoon, "focus");
  input.addEventListener("input", () =>
    answer(name, form === "text" ? input.value.trim() : numberIn(input), 300),
  );
  return form === "text" ? field(text, input) : stepperField(text, input);
}

/** Buttons for a roll of real dice, if the table takes them. @param {(dice: number) => void} use */
export const typedDice = (use) =>
  tableSettings().typed_dice !== false &&
  chips("typed-dice", "Or tap what your own dice come to", TOTALS, () => undefined, use);

/** @type {(who: Character, dice?: number) => void} */
function roll(who, dice) {
  if (!inHand) return;
  const { answers, prospect } = inHand;
  /** @param {any} question */
  const isOpen = ({ name }) =>
    (name === "at" && answers.at === undefined) || (name === "aspect" && !answers.aspect);
  const open = prospect.questions.find(isOpen);
  if (open) {
    (byId(`ask-${open.name}-0`) ?? byId(`ask-${open.name}`)).focus();
    const message = open.name === "at" ? "Choose whom it is against." : "Name the aspect.";
    return byId("roll-problems").replaceChildren(...problemNodes([{ message }]));
  }
  if (answers.at) lastAt.set(who.id, answers.at);
  move(who, `rolled ${prospect.skill}`, { type: "roll-skill", ...given(answers), dice });
  dropRoll();
}

/** @param {Character} who */
export function rollForm(who) {
  const { prospect, problems = [], answers = {} } = inHand ?? {};
  const cancel = button("Cancel", dropRoll, { id: "roll-cancel", class: "quiet" });
  const title = prospect
    ? `${prospect.skill || "No skill"} ${signed(prospect.bonus)}`
    : answers.skill;
  const head = el(
    "div",
    { class: "heading" },
    el("h3", { id: "roll-title", tabindex: -1 }, title ?? "A roll"),
    cancel,
  );
  if (!prospect)
    return [head, ...(problems.length ? problemNodes(problems) : [hint("Asking the table…")])];
  /** @type {{questions: any[], upgrades: any[], risk: {probability: number}}} */
  const { questions, upgrades, risk } = prospect;
  const bearing = upgrades.map(({ aspect, fires, text }) =>
    el(
      "li",
      { class: fires && "fires" },
      el("b", {}, `${fires ? "Fires" : "Idle"}: ${aspect}`),
      " ",
      el("span", {}, text),
    ),
  );
  const danger =
    risk.probability > 0 && `${percent(risk.probability)} to be taken out, unless you spend.`;
  const go = button(prospect.needs_dice ? "Roll" : "Continue", () => roll(who), {
    id: "roll",
    class: "primary",
    "aria-disabled": Boolean(prospect.problem) && "true",
  });
  const more = [
    ...questions.filter(({ seldom }) => seldom).map(control),
    prospect.needs_dice && typedDice((dice) => roll(who, dice)),
  ];
  const faults = [...problems, ...(prospect.problem ? [{ message: prospect.problem }] : [])];
  return [
    head,
    ...questions.filter(({ seldom }) => !seldom).map(control),
    bearing.length > 0 && el("ul", { class: "bearing" }, bearing),
    el("div", { id: "roll-problems", "aria-live": "polite" }, problemNodes(faults)),
    actions(go, danger && el("span", { class: "danger-note" }, danger)),
    more.some(Boolean) && fold("roll-more", "More", ...more),
  ];
}
