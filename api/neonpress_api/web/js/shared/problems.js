// Errors and advice, drawn beside their cause.

import { ApiError } from "./api.js";
import { announce, bringIntoView, byId, el } from "./dom.js";
import { NO_NUMBER } from "./fields.js";

const MOST_SHOWN = 12;
const OF_THE_TERMINAL = /\s--[a-z]{2}|\bneonpress [a-z]/;
const ADVICE = /(?:([^\s:]+)(?::\d+)*: )?\badvice: /i;

export const isError = (problem) => (problem.severity ?? "error") === "error";

export function problemsOf(error) {
  if (error instanceof ApiError) return error.problems;
  reportError(error);
  return [{ message: `The page itself failed: ${error.message}. Reload it and try again.` }];
}

/** Gives [words, advice]: a download's summary may end in advice, worded for a terminal. */
export function withAdvice(summary) {
  const [words, pointer, message] = summary.split(ADVICE);
  return [words, message ? [{ severity: "advice", pointer, message }] : []];
}

export function ruleLink(id, text = "Read the rule") {
  return el("a", { href: `#rules/${encodeURIComponent(id)}` }, text);
}

/** A message says what is wrong, and may go on to advise a command or a flag: that part goes. */
export function withoutCommands(message) {
  const [fault, ...advice] = message.match(/.*?[.?;](?= )|.+|^$/gs);
  const kept = advice.filter((clause) => !OF_THE_TERMINAL.test(clause));
  return [fault, ...kept].join("").replace(/;$/, ".");
}

/** `place(problem)` may give words or an element that say where the problem is. */
export function problemNodes(problems, place) {
  const ordered = [...problems.filter(isError), ...problems.filter((each) => !isError(each))];
  const nodes = ordered.slice(0, MOST_SHOWN).map((problem) => {
    const severity = problem.severity ?? "error";
    const where = place?.(problem);
    return el(
      "p",
      { class: `problem ${severity}` },
      el("span", { class: "unseen" }, `${severity}: `),
      where ? [el("b", {}, where), " "] : null,
      withoutCommands(problem.message),
      problem.rule ? [" ", ruleLink(problem.rule)] : null,
    );
  });
  const more = ordered.length - nodes.length;
  return more ? [...nodes, el("p", { class: "hint" }, `And ${more} more.`)] : nodes;
}

export function showProblems(box, problems, { field, place } = {}) {
  announce(box, problemNodes(problems, place));
  if (field) field.ariaInvalid = problems.some(isError) ? "true" : null;
}

/** A field's problems go in the box whose id is the field's and "-problems". */
export function showBeside(field, problems) {
  const worded = problems.map((problem) => inOwnWords(problem, field));
  showProblems(byId(`${field.id}-problems`), worded, { field });
  if (field === document.activeElement && problems.length)
    bringIntoView(field.closest(".field"), field);
}

/**
 * Put each problem beside the field that `fields` has for its pointer, or for the nearest
 * ancestor of that, and clear the other fields. Gives back the problems that have no field.
 */
export function distribute(problems, fields) {
  const pointers = Object.keys(fields).sort((a, b) => b.length - a.length);
  const home = (problem) => {
    const at = problem.parameter ? `/${problem.parameter}` : problem.pointer;
    return fields[pointers.find((pointer) => `${at}/`.startsWith(`${pointer}/`))];
  };
  for (const field of new Set(Object.values(fields))) {
    showBeside(
      field,
      problems.filter((problem) => home(problem) === field),
    );
  }
  return problems.filter((problem) => !home(problem));
}

/** After a tap that failed: put the first field at fault, and its message, before the user. */
export function goToFault(form) {
  const field = form.querySelector(":is(input, select, textarea, button)[aria-invalid]");
  field?.focus({ preventScroll: true });
  bringIntoView(field?.closest(".field") ?? form.querySelector(".problem.error"));
}

/** The API names a field as a request spells it. The user knows it by its label. */
function inOwnWords(problem, field) {
  const name = problem.parameter ?? problem.pointer?.split("/").at(-1);
  const label = field.labels?.[0]?.textContent ?? field.ariaLabel;
  if (!name || !label) return problem;
  const message = problem.message
    .replace(`"${name}"`, () => `“${label}”`)
    .replace(`, not "${NO_NUMBER}"`, "");
  return { ...problem, message };
}

// What was said of a field's old text is not about its new text.
addEventListener(
  "input",
  ({ target }) => {
    if (target.matches("input, select") && byId(`${target.id}-problems`)) showBeside(target, []);
  },
  true,
);
