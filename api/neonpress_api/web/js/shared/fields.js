// Labelled controls, each with a place for its problems.

import { el } from "./dom.js";
import { changeWhenDone } from "./stepping.js";

export const NO_NUMBER = "?";

export function field(label, control, around = control) {
  const problems = el("div", { id: `${control.id}-problems`, "aria-live": "polite" });
  control.setAttribute("aria-describedby", problems.id);
  return el("div", { class: "field" }, el("label", { for: control.id }, label), around, problems);
}

/** `choices` are {value, label}. */
export function select(id, choices, chosen) {
  const option = ({ value, label }) => el("option", { value, selected: value === chosen }, label);
  return changeWhenDone(el("select", { id }, choices.map(option)));
}

export function numberInput(id, { minimum, maximum }, value, placeholder) {
  // A phone's number pad has no minus sign.
  const inputmode = minimum >= 0 && "numeric";
  const bounds = { min: minimum, max: maximum };
  return el("input", { id, type: "number", inputmode, ...bounds, value, placeholder });
}

/** Undefined if the field is blank. What is no number at all is sent on for the API to explain. */
export function numberIn(input) {
  if (input.validity.badInput) return NO_NUMBER;
  return input.value === "" ? undefined : Number(input.value);
}

/** Buttons for thumbs either side of a number. The keyboard has the field's own arrow keys. */
export function stepper(input, name, { optional = false } = {}) {
  const button = (by, sign, verb) => {
    const onclick = () => {
      if (by < 0 && optional && input.value === input.min) input.value = "";
      else if (by > 0) input.stepUp();
      else if (input.value !== "" || (!optional && input.min <= 0)) input.stepDown();
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.dispatchEvent(new Event("change"));
    };
    const label = `${verb} ${name}`;
    return el("button", { type: "button", tabindex: -1, "aria-label": label, onclick }, sign);
  };
  const [lower, raise] = [button(-1, "−", "Lower"), button(1, "+", "Raise")];
  return el("div", { class: "stepper", "data-repeats": true }, lower, input, raise);
}

export function stepperField(label, input, options) {
  return field(label, input, stepper(input, label.toLowerCase(), options));
}
