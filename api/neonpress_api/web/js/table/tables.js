// The tables that this browser has keys to.

import { ApiError, ask } from "../shared/api.js";
import { newId } from "../shared/values.js";
import * as records from "../store/records.js";
import {
  allKnown,
  amend,
  forget,
  known,
  learn,
  open,
  openId,
  openLatest,
  tell,
  watch,
} from "./known.js";
import { editsOf } from "./outbox.js";
import { askOf, bearing, lang, make, requestOf } from "./server.js";
// It must hear of a change before any listener here does.
import "./table.js";

export const tables = {
  /**
   * The most lately opened first, those set `aside` too. `id` is what the other methods take, and
   * `remote` is the server's, once the table is made.
   */
  list: () =>
    allKnown().map(({ key, token, given, role = "gm", ...rest }) => ({
      ...rest,
      role,
      open: rest.id === openId,
      unsent: editsOf(rest.id).filter(({ undone }) => !undone).length,
    })),

  /** @param {string} id */
  open(id) {
    if (known(id) && id !== openId) open(id);
  },

  /**
   * Open a new table, and give its id. With no `fields` that is done at once, with or without the
   * server, and the first edit makes it. With them, a refusal is thrown as an ApiError.
   * @param {object} [fields] As `POST /v1/tables` takes them.
   */
  async create(fields) {
    const id = newId();
    if (fields) {
      amend(id, await make(newId(), { settings: records.get("settings"), ...fields }));
      learn(id, await askOf(id, "", { query: { lang } }), lang);
    }
    open(id);
    return id;
  },

  /**
   * Open the table of a link, and give its id. A bad key is thrown as an ApiError, and changes
   * nothing. A seat's new key takes over the old one's drafts and edits; another seat's is kept apart.
   * @param {string} remote
   * @param {string} key
   */
  async join(remote, key) {
    const path = `/v1/tables/${encodeURIComponent(remote)}`;
    const view = await ask(path, { headers: bearing(key), query: { lang } });
    const there = allKnown().filter((each) => each.remote === remote);
    const { id } = there.find((each) => each.key === key) ??
      there.find(({ role, seat }) => role === view.role && seat === view.seat) ?? { id: newId() };
    amend(id, { remote, key, aside: undefined });
    learn(id, view, lang, true);
    open(id);
    return id;
  },

  /** @param {string} id It leaves the list, and stays on the server. */
  setAside(id) {
    if (known(id)) amend(id, { aside: true });
    left(id);
  },

  /** @param {string} id */
  bringBack(id) {
    if (known(id)) amend(id, { aside: undefined });
    tell("list");
  },

  /** @param {string} id The GM deletes it for good. Anyone else only forgets her key. */
  async destroy(id) {
    const { key, role, ended } = known(id) ?? {};
    if (key && role === "gm" && !ended) {
      await requestOf(id, "", { method: "DELETE" }).catch((error) => {
        // Gone already, perhaps by this very request, whose reply was lost.
        if (!(error instanceof ApiError && error.status === 404)) throw error;
      });
    }
    forget(id);
    left(id);
  },

  /** @type {typeof requestOf} Of a table that need not be open. */
  request: requestOf,

  watch,
};

/** @param {string} id */
function left(id) {
  if (id === openId) openLatest();
  else tell("list");
}
