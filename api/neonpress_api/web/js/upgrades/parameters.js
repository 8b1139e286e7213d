// The blanks of one effect or constraint, as the API describes them.

import { el } from "../shared/dom.js";
import { field, numberIn, numberInput, select, stepperField } from "../shared/fields.js";
import { capitalised } from "../shared/words.js";

const same = (a, b) => String(a).toLowerCase() === String(b).toLowerCase();

/** Whether a parameter applies, given the values of the others. */
function applies(parameter, kind, values) {
  const standsIn = (other) => other.instead_of === parameter.name && other.name in values;
  const holds = ([name, value]) => same(values[name], value);
  return Object.entries(parameter.only_when ?? {}).every(holds) && !kind.parameters.some(standsIn);
}

function firstValue(parameter, values) {
  const differs = ({ value }) => !same(value, values[parameter.differs_from]);
  return parameter.choices ? parameter.choices.find(differs)?.value : parameter.minimum;
}

/**
 * Fields for a kind's parameters, starting from `given` and otherwise from values that work.
 * Gives {nodes, controls (by name), read()}; `read` also hides the fields that do not apply.
 */
export function parameterFields(id, kind, given) {
  const start = { ...given };
  const parts = kind.parameters.map((parameter) => {
    if (parameter.required) start[parameter.name] ??= firstValue(parameter, start);
    return { parameter, ...control(`${id}-${parameter.name}`, parameter, start[parameter.name]) };
  });

  function read() {
    const filled = parts.filter((part) => part.value() !== undefined);
    const all = Object.fromEntries(filled.map((part) => [part.parameter.name, part.value()]));
    const values = { type: kind.id, ...all };
    for (const { parameter, node } of parts) {
      node.hidden = !applies(parameter, kind, all);
      if (node.hidden) delete values[parameter.name];
    }
    return values;
  }

  read();
  const controls = Object.fromEntries(parts.map((part) => [part.parameter.name, part.input]));
  return { nodes: parts.map((part) => part.node), controls, read };
}

function control(id, parameter, start) {
  const optional = !parameter.required;
  const label = parameter.instead_of ? `Or ${parameter.title.toLowerCase()}` : parameter.title;
  if (parameter.choices) {
    const choices = choicesFor(parameter, start);
    const input = select(id, choices, start);
    const value = () => (input.value === "" ? undefined : choices[input.selectedIndex].value);
    return { input, value, node: field(label, input) };
  }
  if (parameter.type === "number") {
    const input = numberInput(id, parameter, start);
    return { input, value: () => numberIn(input), node: stepperField(label, input, { optional }) };
  }
  const input = el("input", { id, value: start, placeholder: optional && "Optional" });
  return { input, value: () => input.value.trim() || undefined, node: field(label, input) };
}

function choicesFor(parameter, start) {
  const listed = parameter.choices.map((each) => ({ ...each, label: capitalised(each.label) }));
  // A typed line may name a skill that is not on the list.
  const unlisted = start !== undefined && !listed.some(({ value }) => value === start);
  return [
    ...(parameter.required ? [] : [{ value: "", label: "None" }]),
    ...listed,
    ...(unlisted ? [{ value: start, label: start }] : []),
  ];
}
