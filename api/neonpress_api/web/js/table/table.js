// The table that this tab has open: all that the parts of the page know of what is kept.
// Each part lays its own `waiting` edits over the `view`, to show them at once.

import { online } from "../shared/connection.js";
import { keepLarge } from "../store/large.js";
import { follow } from "./following.js";
import { known, openId, tell, view, watch } from "./known.js";
import { drop, editsOf, isDue, queue, sendAll } from "./outbox.js";
import { picture } from "./pictures.js";
import { askOf, lang, requestOf, setLang } from "./server.js";
import { lastDone, lastUndone, redo, undo } from "./undo.js";

/** @typedef {import("./known.js").View} View */
/** @typedef {import("./known.js").News} News */
/** @typedef {import("./outbox.js").Edit} Edit */
/** @typedef {import("./outbox.js").Outcome} Outcome */
/** @typedef {import("../shared/api.js").Options} Options */

/** @type {Edit[]} */
let waiting;
/** @type {Edit[]} */
let refused;
/** @type {(() => void)[]} */
const whenSettled = [];

function readOutbox() {
  const edits = editsOf(openId);
  waiting = edits.filter(({ problem, undone }) => !problem && !undone);
  refused = edits.filter(({ problem }) => problem);
  if (!edits.some(isDue)) for (const resolve of whenSettled.splice(0)) resolve();
}

export const table = {
  /** Its name in `tables`, which it has before it is made. The server's is `view.id`. */
  get id() {
    return openId;
  },
  /** The server's last view, blank until there is a table. Never change it in place. */
  get view() {
    return view;
  },
  /** The outbox, oldest first. An Undo or a Redo that waits for the server is there too. */
  get waiting() {
    return waiting;
  },
  /** Each has its `problem`, and waits for `retry` or `dismiss`. */
  get refused() {
    return refused;
  },
  get online() {
    return online;
  },
  /** Why this key opens the table no more, if it does not. */
  get ended() {
    return known(openId)?.ended;
  },
  /** The words of the step that `undo` would take back. */
  get lastDone() {
    return lastDone();
  },
  get lastUndone() {
    return lastUndone();
  },

  /** @param {(news: News) => void} listener */
  watch: (listener) => watch((news) => news.cause !== "list" && listener(news)),

  /**
   * Queue an action. `done` gives the reply, or {problem}, or {undone} if Undo came first.
   * @param {string | null | undefined} words With none, Undo passes over it while it waits.
   * @param {any} action
   * @param {{extra?: any, local?: any}} [options] `extra` goes beside the action in the request, and
   *   may hold an earlier `revision`. `local` is the part's own; with `notice: true` in it, a
   *   refusal is shown at the top of the page.
   */
  act(words, action, { extra, local } = {}) {
    const queued = queue({ words: words ?? undefined, action, extra, local });
    tell("change", { words: words ?? undefined });
    return queued;
  },

  /** @returns {Promise<void>} Once the outbox is empty. */
  settled: () =>
    new Promise((resolve) => {
      whenSettled.push(resolve);
      readOutbox();
    }),

  /**
   * Send a refused edit again, as of the table that is on show.
   * @param {string} id
   * @param {any} [more] Further `extra`.
   */
  retry(id, more) {
    const edit = refused.find((each) => each.id === id);
    if (!edit) return undefined;
    const { words, action, local, problem } = edit;
    const { revision, ...extra } = { ...edit.extra, ...more };
    // If it was not the API that said no, the edit may have been applied.
    const unsure = problem?.status === 0 && edit.sent;
    drop(edit);
    const queued = queue(
      unsure ? { ...edit, problem: undefined } : { words, action, extra, local },
    );
    tell("change", { words });
    return queued;
  },

  /** @param {string} id Of a refused edit. */
  dismiss(id) {
    const edit = refused.find((each) => each.id === id);
    if (!edit) return;
    drop(edit);
    tell("change");
  },

  undo,
  redo,

  /**
   * Gives a name for a `picture`, `back` or `logo` in any action. The view will have another.
   * @type {(blob: Blob) => Promise<string>}
   */
  keepPicture: keepLarge,

  /** @param {string} name Of either kind. Gives undefined if the picture is lost. */
  picture: (name) => picture(openId, name),

  /**
   * As shared/api.js's, with the key. It makes the table if there is none.
   * @param {string} path What follows the table's own address, such as "/export".
   * @param {Options} [options]
   */
  request: (path, options) => requestOf(openId, path, options),

  /** @type {(path: string, options?: Options) => Promise<any>} As `request`, for a JSON reply. */
  ask: (path, options) => askOf(openId, path, options),

  /** @param {string} chosen The language of the view's cards. */
  speak(chosen) {
    if (chosen === lang) return;
    setLang(chosen);
    follow();
  },
};

watch(readOutbox);
readOutbox();
follow();
sendAll();
