// Undo and redo, as functions from one {value, done, undone} to the next. A step holds the patch
// that takes it back.

import { apply, diff } from "./patch.js";

const MOST_STEPS = 200;
const MOST_CHARACTERS = 300_000;
// However large, these stay: a big import must be undoable after a few more steps.
const FEWEST_STEPS = 10;
const RUN_MS = 2000;

/** `step` is {id, words, run, time}. Steps of one `run` that follow closely become one. */
export function changed(state, patch, step) {
  const value = apply(state.value, patch);
  if (!step) return { ...state, value };
  const last = state.done.at(-1);
  const joins = step.run && step.run === last?.run && step.time - last.time < RUN_MS;
  const back = diff(value, joins ? apply(state.value, last.back) : state.value);
  const earlier = joins ? state.done.slice(0, -1) : state.done;
  return {
    ...state,
    value,
    done: back ? bounded([...earlier, { ...step, back }]) : earlier,
    undone: [],
  };
}

/** Take a step back and put it on the other pile: from "done" is an undo, from "undone" a redo. */
export function reversed(state, from, id) {
  const step = state[from].find((each) => each.id === id);
  if (!step) return state;
  const to = from === "done" ? "undone" : "done";
  const value = apply(state.value, step.back);
  // Measured afresh, so that the way back restores whatever else went with it.
  const turned = { id, words: step.words, back: diff(value, state.value) };
  const rest = state[from].filter((each) => each !== step);
  return { ...state, value, [from]: rest, [to]: [...state[to], turned] };
}

/** For when room is short: the state with the older half of its steps, or nothing if too few. */
export function lightened(state) {
  if (state.done.length <= FEWEST_STEPS) return undefined;
  return { ...state, done: state.done.slice(-Math.max(FEWEST_STEPS, state.done.length >> 1)) };
}

function bounded(steps) {
  let room = MOST_CHARACTERS;
  const fits = (step, age) => (room -= JSON.stringify(step).length) > 0 || age < FEWEST_STEPS;
  return steps.slice(-MOST_STEPS).reverse().filter(fits).reverse();
}
