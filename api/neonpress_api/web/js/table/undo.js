// Undo and Redo. An edit that is still in the outbox is taken back here, and any other by the server.

import { online } from "../shared/connection.js";
import { openId, tell, view } from "./known.js";
import { conclude, editsOf, keep, queue, send } from "./outbox.js";

/** @type {(edit: import("./outbox.js").Edit) => boolean} */
const isStep = ({ words, problem }) => Boolean(words) && !problem;

const steps = () => editsOf(openId).filter(isStep);
const lastWaiting = () => steps().findLast(({ undone }) => !undone);
const firstUndone = () => steps().find(({ undone }) => undone);

// Without the server nothing would seem to happen, and each further tap would cost a step later.
export const lastDone = () => lastWaiting()?.words ?? (online ? view.undo : undefined);
export const lastUndone = () =>
  firstUndone()?.words ?? (online && !lastWaiting() ? view.redo : undefined);

/** @returns {Promise<import("./outbox.js").Outcome>} */
export async function undo() {
  const edit = lastWaiting();
  if (!edit) return lastDone() ? askServer("undo") : {};
  keep({ ...edit, undone: true });
  conclude(edit.id, { undone: true });
  tell("undo", { words: edit.words });
  return {};
}

/** @returns {Promise<import("./outbox.js").Outcome>} */
export async function redo() {
  const edit = firstUndone();
  if (!edit) return lastUndone() ? askServer("redo") : {};
  keep({ ...edit, undone: undefined });
  send(openId);
  tell("redo", { words: edit.words });
  return {};
}

/** @param {"undo" | "redo"} type */
function askServer(type) {
  const { done } = queue({ action: { type } });
  tell(type, { words: view[type] });
  return done;
}
