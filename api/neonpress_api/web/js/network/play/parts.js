// What the side panel's forms are made of, and how they are redrawn under a user's hands.

import { byId, el, onSubmit } from "../../shared/dom.js";
import { field, select } from "../../shared/fields.js";
import { capitalised } from "../../shared/words.js";
import { fill, guard } from "../../shared/keyed.js";
import { board, drawSoon, look } from "../game/board.js";

export function show(box, key, make) {
  if (fill(box, key, make)) byId("due").focus({ preventScroll: true });
}

/** In use from the tap on, or another device's move would close its menu or a phone's keyboard. */
const guarded = (control, ...starts) => guard(control, drawSoon, ...starts);

// A field is committed when it is left, and a long recap must outlast a reload.
document.addEventListener("visibilitychange", () => document.querySelector("#panel textarea:focus")?.blur());

/** A move's field keeps what is entered in it, for one `subject`, until play goes on. */
export function lasting(input, subject = "") {
  const key = input.id + subject;
  input.value = board.entries[key] ?? input.value;
  input.addEventListener("input", () => look({ entries: { ...board.entries, [key]: input.value } }));
  return input;
}

/** Call `commit(text)` when the user has finished changing a field. */
export function committing(input, commit) {
  guarded(input, "click", "input").addEventListener("change", () => commit(tidied(input.value)));
  return input;
}

export const tidied = (text) => text.trim().replace(/\s+/g, " ");

export const button = (id, words, onclick, more) =>
  el("button", { type: "button", id, onclick, ...more }, words);
export const primary = { class: "primary" };
export const actions = (...buttons) => el("div", { class: "actions" }, ...buttons);
export const fields = (...each) => el("div", { class: "fields" }, ...each);
export const hint = (...words) => el("p", { class: "hint" }, ...words);

export function form(submit, ...children) {
  const node = el("form", { class: "stack" }, ...children);
  onSubmit(node, submit);
  return node;
}

export function textInput(id, value, more) {
  return el("input", { id, value, autocomplete: "off", enterkeyhint: "done", ...more });
}

/** Choices are names, or {value, label}. With `none`, that is offered first, and gives undefined. */
export function menu(id, label, choices, chosen, choose, none) {
  const all = choices.map((each) => (each.label ? each : { value: each, label: each }));
  const control = select(id, none ? [{ value: "", label: none }, ...all] : all, chosen);
  guarded(control, "pointerdown", "input");
  control.addEventListener("change", () => choose(control.value || undefined));
  return field(label, control);
}

export const titled = (values) => values.map((value) => ({ value, label: capitalised(value) }));
export const namesOf = (list) => list.map(({ name }) => name);
export const sorted = (names) => names.toSorted((a, b) => a.localeCompare(b));

export function toggle(id, words, on, choose) {
  return button(id, words, () => choose(!on), {
    class: "toggle",
    role: "switch",
    "aria-checked": String(Boolean(on)),
  });
}

/** A fold that stays as the user left it when its box is redrawn. */
export function fold(id, words, ...children) {
  const open = byId(id)?.parentElement.open;
  return el(
    "details",
    { open },
    el("summary", { id }, words),
    el("div", { class: "stack" }, ...children),
  );
}

export function putAway() {
  const within = byId("panel").contains(document.activeElement);
  look({ focus: null, tool: null });
  if (within) byId(byId("map").getClientRects().length ? "map" : "due").focus({ preventScroll: true });
}

/** The heading of what the panel has in hand, with the way out of it. */
export function heading(words, ...more) {
  const close = button("close", "×", putAway, { class: "quiet close", "aria-label": "Close" });
  return el("header", {}, el("div", {}, el("h3", {}, words), ...more), close);
}

/** Change part of the form in hand. */
export const amend = (fields) => look({ focus: { ...board.focus, ...fields } });

/** A field and its button. Left empty, it adds what `usual()` gives, if anything. */
export function adder(id, label, words, more, add, usual) {
  const input = textInput(id, byId(id)?.value, more);
  input.addEventListener("input", () => (input.dataset.typing = input.value));
  const submit = () => {
    const text = tidied(input.value) || usual?.();
    [input.value, input.dataset.typing] = ["", ""];
    if (text) add(text);
  };
  return form(
    submit,
    field(
      label,
      input,
      el("div", { class: "joined" }, input, el("button", { id: `${id}-add` }, words)),
    ),
  );
}
