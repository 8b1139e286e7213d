// Edits on their way to the server, for every table that this browser knows.
//
// Tabs share the outbox and need no lock: each sends only a table's oldest edit, and its id is the
// Idempotency-Key, so one that is sent twice is applied once.

import { request } from "../shared/api.js";
import { online } from "../shared/connection.js";
import { problemsOf } from "../shared/problems.js";
import { newId } from "../shared/values.js";
import * as records from "../store/records.js";
import { allKnown, amend, known, learn, openId, tell, view } from "./known.js";
import { withPicturesSent } from "./pictures.js";
import { askOf, device, ensureMade, lang } from "./server.js";

/**
 * @typedef {object} Edit
 * @property {string} id
 * @property {string} table
 * @property {string} device
 * @property {number} order
 * @property {number} time When it was made.
 * @property {number} [revision] What its author saw. None if there was no view yet.
 * @property {string} [words]
 * @property {any} action
 * @property {any} [extra]
 * @property {any} [local]
 * @property {boolean} [sent] It may have reached the server.
 * @property {boolean} [undone] Taken back, and kept for Redo.
 * @property {Problem} [problem]
 */

/**
 * The first of the `errors`, with the reply's `status`.
 * @typedef {{message: string, status: number, errors: any[]} & Record<string, any>} Problem
 */

/** @typedef {{revision?: number, events?: any[], table?: any, problem?: Problem, undone?: true}} Outcome */

const CONFLICT = 409;
const PATIENCE_MS = 30_000;
// Time for the tab that made an edit to send it, before this one does.
const COURTESY_MS = 1500;

/** @type {Map<string, (outcome: Outcome) => void>} This tab's edits whose authors wait to hear. */
const authors = new Map();
/** @type {Map<string, Promise<void>>} The edit that is on the wire, by table. */
export const sending = new Map();
const tabs = new BroadcastChannel("neonpress.outcomes");

/** @type {(edit: {table: string, id: string}) => string} */
const nameOf = ({ table, id }) => `edit.${table}.${id}`;

/** @param {Edit} edit */
export const keep = (edit) => records.put(nameOf(edit), edit);
/** @param {Edit} edit */
export const drop = (edit) => records.put(nameOf(edit), undefined);

/** @type {(table: string) => Edit[]} Oldest first. */
export const editsOf = (table) =>
  records.all(`edit.${table}.`).sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));

/** @type {(edit: Edit) => boolean} One undone too late is sent again, to learn what became of it. */
export const isDue = ({ problem, undone, sent }) => !problem && Boolean(!undone || sent);

/**
 * Add an edit to the open table's outbox.
 * @param {Partial<Edit> & {action: any}} fields
 * @returns {{id: string, done: Promise<Outcome>}}
 */
export function queue(fields) {
  const earlier = editsOf(amend(openId, {}).id);
  const edit = {
    id: newId(),
    revision: view.id ? view.revision : undefined,
    time: Date.now(),
    // Its author has seen what waits, whichever tab that came from, so it cannot conflict with it.
    device: earlier.findLast(isDue)?.device ?? device,
    ...fields,
    table: openId,
    order: (earlier.at(-1)?.order ?? 0) + 1,
  };
  for (const each of earlier) if (each.undone && !each.sent) drop(each);
  keep(edit);
  const done = new Promise((resolve) => authors.set(edit.id, resolve));
  send(openId);
  return { id: edit.id, done };
}

/**
 * Tell an edit's author, in whichever tab she is.
 * @param {string} id
 * @param {Outcome} outcome
 */
export function conclude(id, outcome) {
  if (!resolve(id, outcome)) tabs.postMessage([id, outcome]);
}

/** @type {(id: string, outcome: Outcome) => boolean} */
function resolve(id, outcome) {
  authors.get(id)?.(outcome);
  return authors.delete(id);
}

/**
 * Work through a table's outbox, unless this tab is at it already.
 * @param {string} table
 */
export function send(table) {
  if (sending.has(table) || !editsOf(table).some(isDue)) return;
  const next = () => {
    sending.delete(table);
    send(table);
  };
  sending.set(table, sendOldest(table).finally(next));
}

export function sendAll() {
  for (const { id } of allKnown()) send(id);
}

/** @param {string} table */
async function sendOldest(table) {
  // What has not left stays easy to undo.
  await (online || request("/health").catch(() => {}));
  const edit = editsOf(table).find(isDue);
  if (!edit) return;
  const asked = lang;
  /** @type {Outcome | undefined} */
  const outcome = await deliver(edit, asked).catch(async (error) => {
    const [errors, status] = [problemsOf(error), error.status ?? 0];
    // Its author must see what it has run into.
    const asking = status === CONFLICT && askOf(table, "", { query: { lang: asked } });
    const now = await Promise.resolve(asking).catch(() => undefined);
    return { problem: { ...errors[0], status, errors }, table: now || undefined };
  });
  if (outcome) record(edit, outcome, asked);
}

/**
 * Gives nothing if the edit was undone, or sent by another tab, before it could leave.
 * @param {Edit} edit
 * @param {string | undefined} asked The language.
 */
async function deliver(edit, asked) {
  const { table, id } = edit;
  await ensureMade(table);
  const action = await withPicturesSent(table, edit.action);
  const revision = edit.revision ?? (await askOf(table, "")).revision;
  /** @type {Edit | undefined} */
  const now = records.get(nameOf(edit));
  if (!now || !isDue(now)) return undefined;
  keep({ ...now, revision, sent: true });
  return askOf(table, "/actions", {
    json: { revision, action, device: edit.device, lang: asked, ...edit.extra },
    headers: { "Idempotency-Key": id },
    patience: PATIENCE_MS,
  });
}

/**
 * @param {Edit} edit
 * @param {Outcome} outcome
 * @param {string | undefined} asked The language.
 */
function record(edit, outcome, asked) {
  const { table, id, words } = edit;
  const { problem, revision } = outcome;
  /** @type {Edit | undefined} */
  const now = records.get(nameOf(edit));
  const events = outcome.table ? learn(table, outcome.table, asked) : [];
  if (now?.undone && !problem && known(table)) {
    const action = { type: "undo", step: revision };
    const { order, time, device } = edit;
    keep({ id: `${id}-undo`, table, device, order, time, revision, action });
  }
  // A refused Undo holds nobody's work.
  const worthKeeping = now && !now.undone && !["undo", "redo"].includes(edit.action.type);
  if (problem && worthKeeping) keep({ ...now, problem });
  else drop(edit);
  conclude(id, outcome);
  tell(table !== openId ? "list" : problem ? "refused" : "answer", { words, events });
}

tabs.onmessage = (/** @type {MessageEvent<[string, Outcome]>} */ { data }) => resolve(...data);
records.watch("edit.", () => {
  tell("elsewhere");
  setTimeout(sendAll, COURTESY_MS);
});
