// The tables that this browser has keys to, the last view of each, and which one this tab has open.
//
// A table is known by an `id` of this browser's own, since it has drafts and edits before the server
// has made it, and since one browser may hold two keys to it: the GM's, and a seat's.

import { newId, same } from "../shared/values.js";
import * as records from "../store/records.js";
import * as storage from "../store/storage.js";

/**
 * @typedef {object} Known
 * @property {string} id
 * @property {string} token The Idempotency-Key that makes it. As secret as the key.
 * @property {number} opened When it was last opened.
 * @property {string} [remote] The server's id, once it is made.
 * @property {string} [key]
 * @property {string} [title]
 * @property {string} [role]
 * @property {string} [seat]
 * @property {number} [nodes]
 * @property {number} [cards]
 * @property {Record<string, string>} [given] The keys that this GM has given out, to show again.
 * @property {boolean} [aside] Deleted from the list, though not from the server.
 * @property {string} [ended] Why the key opens it no more, in the server's words.
 */

/**
 * As `GET /v1/tables/{id}` gives it.
 * @typedef {object} View
 * @property {string} [id]
 * @property {number} revision
 * @property {string} [title]
 * @property {"gm" | "player" | "watcher"} role
 * @property {string} [seat]
 * @property {any} [game]
 * @property {any[]} characters
 * @property {Record<string, any>} [sheets]
 * @property {{exchange: number, aspects: any[], yet_to_act: string[]}} [scene]
 * @property {string[]} [plays]
 * @property {any[]} upgrades
 * @property {Record<string, any>} settings
 * @property {any} [next]
 * @property {{name: string, gm: boolean, invited: boolean, present: boolean}[]} seats
 * @property {number} watchers
 * @property {string} [company]
 * @property {string} [undo]
 * @property {string} [redo]
 * @property {any[]} log
 */

/**
 * @typedef {object} News
 * @property {"open" | "change" | "answer" | "refused" | "undo" | "redo" | "elsewhere" | "presence" |
 *   "connection" | "list"} cause "change" is an edit made or dismissed in this tab, "answer" the
 *   server's yes to one, and "list" concerns other tables only.
 * @property {string} [words]
 * @property {any[]} events Those that are new to this tab.
 */

/** @type {View} */
const BLANK = {
  revision: 0,
  role: "gm",
  characters: [],
  upgrades: [],
  settings: {},
  seats: [],
  watchers: 0,
  log: [],
};
const TAB = "sessionStorage";

/** @type {((news: News) => void)[]} */
const listeners = [];

/** @param {(news: News) => void} listener */
export const watch = (listener) => void listeners.push(listener);

/**
 * @param {News["cause"]} cause
 * @param {{words?: string, events?: any[]}} [more]
 */
export function tell(cause, { words, events = [] } = {}) {
  for (const listener of listeners) {
    // One part's fault must not stop the outbox.
    try {
      listener({ cause, words, events });
    } catch (error) {
      reportError(error);
    }
  }
}

/** @type {(id: string) => Known | undefined} */
export const known = (id) => records.get(`table.${id}`);

/** @type {() => Known[]} The most lately opened comes first. */
export const allKnown = () => records.all("table.").sort((a, b) => b.opened - a.opened);

/**
 * Change what is known of a table, which need not be known yet.
 * @param {string} id
 * @param {Partial<Known>} fields
 * @returns {Known}
 */
export function amend(id, fields) {
  const before = known(id);
  const after = { ...(before ?? { id, token: newId(), opened: Date.now() }), ...fields };
  if (!same(before, after)) records.put(`table.${id}`, after);
  return after;
}

/** @param {string} id */
export function forget(id) {
  for (const kind of ["edit", "draft", "view", "table"]) {
    for (const name of records.names(`${kind}.${id}`)) records.put(name, undefined);
  }
}

/** @type {(id: string) => View} */
const storedView = (id) => records.get(`view.${id}`)?.view ?? BLANK;

export let openId = "";
export let view = BLANK;
/** @type {string | undefined} The language that the view's cards were asked for in. */
export let viewLang;

/** @param {string} id */
export function open(id) {
  openId = id;
  view = storedView(id);
  storage.write("table", id, TAB);
  // Only for the sake of a second tab, so it is not worth a word if storage is off.
  storage.write("3.last", id);
  if (known(id)) amend(id, { opened: Date.now() });
  tell("open");
}

/** For when the open table has left the list. */
export const openLatest = () =>
  open(allKnown().find(({ aside, ended }) => !aside && !ended)?.id ?? newId());

/**
 * Take up a view that the server has given, unless a later one is here. Gives the new events.
 * @param {string} id
 * @param {View} given
 * @param {string | undefined} lang
 * @param {boolean} [surely] Even if it is earlier, as after a backup was restored.
 */
export function learn(id, given, lang, surely = false) {
  const before = id === openId ? view : storedView(id);
  if (!known(id) || (given.revision < before.revision && !surely)) return [];
  const { title, role, seat, game, upgrades } = given;
  const [nodes, cards] = [game?.nodes?.length, upgrades?.length];
  amend(id, { title: title ?? game?.title, role, seat, nodes, cards, ended: undefined });
  const whole = { ...BLANK, ...given };
  records.put(`view.${id}`, { view: whole, lang });
  return id === openId ? show(whole, lang) : [];
}

/**
 * @param {View} next
 * @param {string | undefined} lang
 */
export function show(next, lang) {
  const seen = view.id ? view.revision : next.revision;
  [view, viewLang] = [next, lang];
  return next.log.filter(({ revision }) => revision > seen);
}

// Another tab stores the view before it takes an edit out of the outbox, so the edit never blinks.
records.watch("view.", () => {
  const stored = records.get(`view.${openId}`);
  if (stored?.view.revision > view.revision) {
    tell("elsewhere", { events: show(stored.view, stored.lang) });
  }
});
records.watch("table.", () => {
  const gone = view.id && !known(openId);
  if (gone) openLatest();
  else tell("list");
});

const last = storage.read("table", TAB) ?? storage.read("3.last");
if (last && !known(last)?.aside) open(last);
else openLatest();
