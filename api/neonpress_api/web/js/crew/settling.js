// What waits on a character: a roll to keep, a hit to absorb, or a compel to answer.

import { fateDie } from "../dice/faces.js";
import { el } from "../shared/dom.js";
import { field } from "../shared/fields.js";
import { counted, signed } from "../shared/words.js";
import { button } from "../table/views/rows.js";
import { actions, drawSoon, fold, form, hint, textInput, toggle } from "./parts.js";
import { move } from "./people.js";
import { typedDice } from "./rolling.js";

/** @import {Character, Sheet} from "./people.js" */

/** What is being chosen for the hit or the roll that `of` stands for. */
export let chosen = afresh("");

/** @param {string} of */
function afresh(of) {
  return {
    of,
    way: 0,
    /** @type {string[] | undefined} Until they are touched, the first that the way needs. */
    invokes: /** @type {string[] | undefined} */ (undefined),
    slots: /** @type {string[]} */ ([]),
    aspect: "",
  };
}

/** @type {Record<string, string>} What has been typed for each slot. It is in no key to draw by. */
let wounds = {};

/** @param {Partial<typeof chosen>} fields */
function choose(fields) {
  chosen = { ...chosen, ...fields };
  drawSoon();
}

/** @type {(id: string, sheet: Sheet) => void} Choices made for one hit or roll go with it. */
export function follow(id, { hit, roll }) {
  const of = JSON.stringify([id, hit?.text, hit?.ways, hit?.aspects, roll?.working]);
  if (of !== chosen.of) [chosen, wounds] = [afresh(of), {}];
}

/** @type {(words: string) => HTMLElement} */
const title = (words) => el("h3", { id: "due-title", tabindex: -1 }, words);

/** @type {(aspect: {text: string, free: boolean}) => string} */
const priced = ({ text, free }) => (free ? `${text} (free)` : text);

/** @type {(list: string[], value: string, on: boolean) => string[]} */
const flipped = (list, value, on) => [
  ...list.filter((each) => each !== value),
  ...(on ? [value] : []),
];

/** @type {(who: Character, roll: any, own: boolean) => unknown[]} */
export function openRoll(who, roll, own) {
  const dice = el(
    "span",
    { class: "cast", role: "img", "aria-label": `Dice: ${roll.faces.map(signed).join(", ")}` },
    el("span", { class: "lit cool" }, roll.faces.map(fateDie)),
  );
  const result = el("p", { class: "total" }, el("b", {}, signed(roll.total)), " ", roll.ladder);
  const shown = [
    title(roll.title),
    el("div", { class: "lying" }, roll.faces.length > 0 && dice, result),
    hint(roll.working),
    el(
      "ul",
      { class: "upshot" },
      roll.outcome.map((/** @type {string} */ each) => el("li", {}, each)),
    ),
  ];
  if (!own) return shown;
  /** @param {boolean} mark */
  const keep = (mark) => move(who, "kept the roll", { type: "keep-roll", mark });
  return [
    ...shown,
    actions(
      button(roll.marks ? "Keep it, and mark the hit" : "Keep it", () => keep(true), {
        id: "keep-roll",
        class: "primary",
      }),
      roll.marks && button("Absorb it otherwise", () => keep(false), { id: "keep-unmarked" }),
    ),
    roll.aspects.length > 0 &&
      fold(
        "invoking",
        `Invoke an aspect: ${counted(who.fate_points, "fate point")}`,
        ...invoking(who, roll),
      ),
  ];
}

/** @type {(who: Character, roll: any) => unknown[]} */
function invoking(who, { aspects, bonus, rerolls, faces }) {
  /** @type {(aspect: string, more?: object) => unknown} */
  const invoke = (aspect, more) =>
    move(who, `invoked “${aspect}”`, { type: "invoke", aspect, ...more });
  const own = typedDice((dice) => invoke(chosen.aspect, { dice }));
  return aspects.map((/** @type {any} */ aspect, at = 0) => {
    const { text } = aspect;
    /** @type {(words: string, what: string, action: () => unknown) => HTMLElement} */
    const way = (words, what, action) =>
      button(words, action, { id: `invoke-${what}-${at}`, "aria-label": `${words}: ${text}` });
    // Whoever threw real dice is asked for the new ones.
    const again = () =>
      own && !faces.length && chosen.aspect !== text
        ? choose({ aspect: text })
        : invoke(text, { reroll: true });
    return el(
      "div",
      { class: "invoke" },
      el("span", {}, priced(aspect)),
      way(signed(bonus), "bonus", () => invoke(text)),
      rerolls && way("Reroll", "reroll", again),
      chosen.aspect === text && own,
    );
  });
}

/** @type {(who: Character, hit: any, own: boolean) => unknown[]} */
export function waitingHit(who, hit, own) {
  const shown = [
    title("A hit"),
    el("p", {}, hit.text, hit.more > 0 && ` ${hit.more} more to come.`),
  ];
  if (!own) return shown;
  /** @type {string[]} */
  const counting = hit.upgrades.flatMap((/** @type {any} */ each) =>
    each.chosen ? each.aspect : [],
  );
  const asked = hit.upgrades.map((/** @type {any} */ { aspect, text, chosen: on }, at = 0) =>
    toggle(`meet-${at}`, `${aspect}: ${text}`, on, (next) =>
      move(who, "met the hit", { type: "meet-hit", using: flipped(counting, aspect, next) }),
    ),
  );
  const fall = () => move(who, "was taken out", { type: "absorb" });
  return [
    ...shown,
    asked.length > 0 &&
      el("div", { class: "switches" }, el("p", { class: "label" }, "Which of these count?"), asked),
    hit.ways.length ? absorbing(who, hit) : hint("Nothing that is left to spend can absorb it."),
    hit.ways.every((/** @type {any} */ { invokes, slots }) => invokes || slots.length) &&
      actions(
        button("Be taken out", fall, { id: "fall", class: hit.ways.length ? "quiet" : "primary" }),
      ),
  ];
}

/** A way is enough, and more may be spent on top of it. @type {(who: Character, hit: any) => HTMLElement} */
function absorbing(who, { ways, aspects, slots }) {
  const way = ways[chosen.way];
  /** @type {string[]} */
  const invokes =
    chosen.invokes ?? aspects.slice(0, way.invokes).map((/** @type {any} */ each) => each.text);
  const filled = [...new Set([...way.slots, ...chosen.slots])];
  const short = way.invokes - invokes.length;
  /** @type {(key: string) => string} */
  const nameOf = (key) => slots.find((/** @type {any} */ each) => each.key === key).name;
  const offers = ways.map((/** @type {any} */ { text }, at = 0) =>
    button(text, () => choose({ ...afresh(chosen.of), way: at }), {
      id: `way-${at}`,
      class: "task",
      "aria-pressed": String(at === chosen.way),
    }),
  );
  const naming = filled.map((key, at) => {
    const input = textInput(`wound-${at}`, wounds[key], undefined, {
      maxlength: 200,
      placeholder: "Such as: Ringing ears",
    });
    input.addEventListener("input", () => Object.assign(wounds, { [key]: input.value.trim() }));
    return field(`${nameOf(key)} consequence`, input);
  });
  const paying = aspects.map((/** @type {any} */ aspect, at = 0) =>
    toggle(`spend-${at}`, priced(aspect), invokes.includes(aspect.text), (on) =>
      choose({ invokes: flipped(invokes, aspect.text, on) }),
    ),
  );
  const spare = slots
    .filter((/** @type {any} */ { key }) => !way.slots.includes(key))
    .map((/** @type {any} */ { key, name, shifts }, at = 0) =>
      toggle(`fill-${at}`, `${name} consequence: ${shifts}`, filled.includes(key), (on) =>
        choose({ slots: flipped(chosen.slots, key, on) }),
      ),
    );
  /** @type {(label: string, rows: unknown[]) => unknown} */
  const group = (label, rows) =>
    rows.length > 0 && el("div", { class: "switches" }, el("p", { class: "label" }, label), rows);
  const more = [!way.invokes && group("Invoke", paying), group("Take", spare)].filter(Boolean);
  function submit() {
    const consequences = Object.fromEntries(filled.map((key) => [key, wounds[key] ?? ""]));
    if (short <= 0) move(who, "absorbed the hit", { type: "absorb", invokes, consequences });
  }
  return form(
    submit,
    el("div", { role: "group", "aria-label": "Ways to stay in" }, offers),
    way.invokes > 0 && group("Invoke", paying),
    ...naming,
    actions(
      el(
        "button",
        { id: "absorb", class: "primary", "aria-disabled": short > 0 && "true" },
        "Absorb it",
      ),
      short > 0 && hint(`Choose ${counted(short, "more aspect")}.`),
    ),
    more.length > 0 && fold("spend-more", "Spend more, to mark less", ...more),
  );
}

/** @type {(who: Character, offer: any, own: boolean) => unknown[]} */
export function compel(who, { aspect, text, by }, own) {
  /** @param {boolean} accept */
  const answer = (accept) =>
    move(who, `${accept ? "accepted" : "refused"} the compel`, { type: "answer-compel", accept });
  /** @type {(words: string, how: string, accept: boolean) => HTMLElement} */
  const way = (words, how, accept) =>
    button([el("b", {}, words), el("span", {}, how)], () => answer(accept), {
      id: `compel-${words.toLowerCase()}`,
      class: "task",
    });
  return [
    title("A compel"),
    el(
      "p",
      {},
      `${by} offers a fate point for `,
      el("b", {}, `“${aspect}”`),
      text ? `: ${text}` : ".",
    ),
    own &&
      el(
        "div",
        {},
        way("Accept", "Gain the point, and lose your action", true),
        way("Refuse", "Pay a fate point", false),
      ),
  ];
}
