// What the crew's views are built of.

import { el } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";
import { fill, guard } from "../shared/keyed.js";
import { betweenTaps } from "../shared/taps.js";
import { capitalised } from "../shared/words.js";
import { table } from "../table/table.js";
import { button } from "../table/views/rows.js";

/** @import {Character} from "./people.js" */
/** @typedef {{value?: any, label: string}} Choice */

/** @type {(() => void)[]} */
const painters = [];
/** @type {Set<string>} The folds that are open, which stay so when they are drawn anew. */
const unfolded = new Set();
/** @type {number | undefined} */
let frame;

/** @param {() => void} paint */
export const onDraw = (paint) => painters.push(paint);

export function draw() {
  if (frame) cancelAnimationFrame(frame);
  frame = undefined;
  for (const paint of painters) paint();
}

export function drawSoon() {
  frame ??= requestAnimationFrame(betweenTaps(draw));
}

/** @type {(...given: Parameters<typeof fill>) => void} */
export function show(box, key, make) {
  if (fill(box, key, make))
    box.closest(".crew-view")?.querySelector("h2")?.focus({ preventScroll: true });
}

/** @type {(text: unknown) => HTMLElement} */
export const hint = (text) => el("p", { class: "hint" }, text);

/** @type {(...children: unknown[]) => HTMLElement} */
export const actions = (...children) => el("div", { class: "actions" }, ...children);

/** @type {(id: string, words: string, ...children: unknown[]) => HTMLElement} */
export function fold(id, words, ...children) {
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => (target.open ? unfolded.add(id) : unfolded.delete(id));
  const inside = el("div", { class: "stack" }, ...children);
  return el("details", { open: unfolded.has(id), ontoggle }, el("summary", { id }, words), inside);
}

/**
 * A field for text. With `commit`, that is called when the user has finished changing it.
 * @param {string} id
 * @param {string | undefined} value
 * @param {((text: string) => void) | undefined} commit
 * @param {Record<string, unknown>} [more] With `rows`, it is a box of several lines.
 * @returns {HTMLInputElement}
 */
export function textInput(id, value, commit, more = {}) {
  const input = more.rows
    ? el("textarea", { id, ...more }, value)
    : el("input", { id, value, autocomplete: "off", ...more });
  input.addEventListener("change", () => commit?.(input.value.trim()));
  return guard(input, drawSoon, "focus", "input");
}

/**
 * @param {string} id
 * @param {Choice[]} choices
 * @param {unknown} chosen
 * @param {(value: string) => void} choose
 * @returns {HTMLSelectElement}
 */
export function menu(id, choices, chosen, choose) {
  const control = guard(select(id, choices, chosen), drawSoon, "pointerdown", "input");
  control.addEventListener("change", () => choose(control.value));
  return control;
}

/** @type {(id: string, label: string, ...rest: [Choice[], unknown, (value: string) => void]) => HTMLElement} */
export const menuField = (id, label, ...rest) => field(label, menu(id, ...rest));

/** @type {(id: string, words: unknown, on: unknown, choose: (on: boolean) => void) => HTMLElement} */
export const toggle = (id, words, on, choose) =>
  button(/** @type {string} */ (words), () => choose(!on), {
    id,
    class: "toggle",
    role: "switch",
    "aria-checked": String(Boolean(on)),
  });

/**
 * A row of buttons, of which those that are `chosen` are pressed.
 * @param {string} id
 * @param {string} label
 * @param {Choice[]} choices
 * @param {(value: any) => boolean | undefined} chosen Undefined for buttons that act at once.
 * @param {(value: any) => void} choose
 */
export function chips(id, label, choices, chosen, choose) {
  const chip = (/** @type {Choice} */ { value, label: words }, at = 0) =>
    button(words, () => choose(value), {
      id: `${id}-${at}`,
      "aria-pressed": chosen(value)?.toString(),
    });
  return el(
    "div",
    { role: "group", "aria-labelledby": id },
    el("p", { id, class: "label" }, label),
    el("div", { class: "chips" }, choices.map(chip)),
  );
}

/** @type {(action: () => void, ...children: unknown[]) => HTMLFormElement} */
export function form(action, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  return el("form", { class: "stack", novalidate: true, onsubmit }, ...children);
}

/** Her picture, or else her initial. @param {Character} who */
export function portrait({ name, picture }) {
  const frame = el("span", { class: "portrait", "aria-hidden": "true" }, [...name][0]);
  if (picture) {
    table.picture(picture).then((blob) => {
      const src = blob && URL.createObjectURL(blob);
      if (src)
        frame.replaceChildren(el("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) }));
    });
  }
  return frame;
}

/** What she is, and whose. @param {Character} who */
export const about = ({ kind, role, player, copies }) =>
  [kind && capitalised(kind), copies > 1 && `× ${copies}`, role, player && `Played by ${player}`]
    .filter(Boolean)
    .join(" · ");

// A field is committed when it is left, and what is half typed must outlast a reload.
document.addEventListener("visibilitychange", () => {
  /** @type {HTMLElement | null} */ (document.querySelector("#part-crew [data-typing]"))?.blur();
});
