// An imported row that cannot be a card yet, as a draft that holds all of its text.

import { isError } from "../shared/problems.js";
import { newId } from "../shared/values.js";
import { ownFields } from "./deck.js";

/** @typedef {{id: string, parameters: {name: string, type: string}[]}} Kind */

// What a saved file holds beside the user's own words. The server works these out afresh.
const WORKED_OUT =
  /^(base_stress|stress|track|sentence|summary|in_use|discounts|hits|chance|doubt)$/;

/**
 * What the menus can hold goes to them. Anything else, whatever its shape, becomes text.
 * @param {Record<string, any>} typed The row's fields. Its `picture` is a name of the page's.
 * @param {string} source
 * @param {{message: string, severity?: string}[]} problems
 * @param {{effects: Kind[], constraints: Kind[]}} kinds
 * @returns {object} A draft, as drafts.js describes it.
 */
export function draftOf({ picture, ...typed }, source, problems, kinds) {
  const given = Object.entries(typed).filter(([key, all]) => !WORKED_OUT.test(key) && text(all));
  const own = ownFields(Object.fromEntries(given));
  const { effect, constraints = [], flavor, ...others } = own;
  const rest = given.filter(([key]) => !(key in own)).map(([key, all]) => `${key}: ${text(all)}`);
  const upgrade = {
    ...Object.fromEntries(Object.entries(others).map(([key, all]) => [key, oneLine(all)])),
    flavor: text(flavor) || undefined,
    rest: rest.join("\n") || undefined,
    picture,
  };
  const fault = problems.filter(isError).map(({ message }) => message);
  const draft = { id: newId(), source, fault: fault.join(" ") };
  const limits = [constraints].flat();
  if (fits(effect, kinds.effects) && limits.every((each) => fits(each, kinds.constraints)))
    return { ...draft, upgrade: { ...upgrade, effect, constraints: limits } };
  const line = [effect, ...limits].flat().map(oneLine).filter(Boolean).join(", ");
  return { ...draft, upgrade, line, row: given.map(([, all]) => text(all)).join(" · ") };
}

/**
 * Whether the menus have a place for all of an effect or a constraint.
 * @param {any} part
 * @param {Kind[]} kinds
 * @returns {boolean}
 */
function fits(part, kinds) {
  const { type, ...values } = part ?? {};
  const kind = kinds.find(({ id }) => id === type);
  if (!kind) return false;
  return Object.entries(values).every(([key, value]) => {
    const parameter = kind.parameters.find(({ name }) => name === key);
    return parameter && (parameter.type !== "number" || /^-?\d+$/.test(value));
  });
}

/** @type {(value: unknown) => string} */
const text = (value) =>
  typeof value === "object"
    ? Object.values(value ?? {})
        .map(text)
        .join(" ")
    : `${value ?? ""}`;

/**
 * An input would drop a line break, and so join two words.
 * @type {(value: unknown) => string}
 */
const oneLine = (value) => text(value).replace(/\s*\n\s*/g, " ");
