// Moves what earlier versions stored in this browser to tables on the server.
//
// Every request has an Idempotency-Key that follows from what it moves, and the old records go only
// when the last is answered. So a second tab, or a reload half way, goes over the same ground again
// and makes nothing twice.

import { ApiError } from "../shared/api.js";
import { problemsOf } from "../shared/problems.js";
import { newId } from "../shared/values.js";
import { digest, firstOffered } from "../store/large.js";
import * as records from "../store/records.js";
import * as storage from "../store/storage.js";
import { amend, known, learn, openId, openLatest, tell } from "../table/known.js";
import { askOf, make } from "../table/server.js";
import { isEmpty, readCampaign, readLoads, readPrint, SHARED } from "./earlier.js";
import { fieldsOf, isBlank, without } from "./fields.js";
import { requestsFor } from "./journal.js";
import { isStuck, leave, offerLeftovers, setAside } from "./leftovers.js";

/** @typedef {import("./earlier.js").Load} Load */

/** @param {() => void} onFirst Called once the table that was last worked on has been seen to. */
export async function moveIn(onFirst) {
  const print = readPrint();
  const settings = { ...print, ...readCampaign() };
  if (Object.keys(print).length) records.put("settings", { ...print, ...records.get("settings") });
  tell("elsewhere");
  const loads = readLoads();
  let left = 0;
  for (const load of loads) {
    try {
      if (isEmpty(load)) erase(load);
      else await move(load, settings);
    } catch (error) {
      leave(load.own.keys(), problemsOf(error)[0].message);
      left++;
    }
    onFirst();
  }
  for (const name of left ? [] : SHARED) if (!isStuck(name)) storage.erase(name);
  offerLeftovers();
}

/** @param {Load} load Its first record goes last, for a tab that looks in between. */
function erase({ own }) {
  for (const name of [...own.keys()].reverse()) storage.erase(name);
}

/** The same in every tab, and unknown to any other browser, whose work may be the very same. */
async function secret() {
  const mine = records.get("secret") ?? newId();
  return firstOffered("moving", mine).catch(() => {
    records.put("secret", mine);
    return mine;
  });
}

/**
 * @param {Load} load
 * @param {Record<string, any>} settings
 */
async function move(load, settings) {
  const [first] = load.own;
  const id = digest(new TextEncoder().encode(first.join()));
  const token = `${await secret()}${id}`;
  const fields = await fieldsOf(load, settings);
  const made = await makeOfWhatIsSound(token, fields);
  if (!known(id)) amend(id, { ...made, opened: load.opened, aside: load.deleted || undefined });
  let view = await askOf(id, "");
  const whole = Object.entries({ ...fields.settings, game: fields.game }).every(
    ([name, value]) => !value || view[name] || view.settings[name],
  );
  const refused = [...(load.refused ?? [])];
  const unanswered = load.unanswered ?? [];
  if (fields.game && !view.game) refused.push(...unanswered);
  for (const entry of view.game ? unanswered : []) {
    view = await replay(id, entry, view).catch((error) => {
      if (!(error instanceof ApiError) || error.status >= 500) throw error;
      refused.push({ ...entry, problem: error.problems[0] });
      return view;
    });
  }
  // Another tab may have finished first, or one with the earlier page may have written more.
  if ([...load.own].every(([name, text]) => storage.read(name) === text)) {
    // The old records go first, since they may be what fills the storage.
    erase(load);
    records.put(`table.${id}`, known(id));
    if (!records.isStored(`table.${id}`)) {
      for (const [name, text] of load.own) storage.write(name, text);
      throw new ApiError([{ message: "This browser’s storage is full." }]);
    }
    keepDrafts(id, load, view);
    if (refused.length) setAside(`edits.${id}`, JSON.stringify(refused));
    if (!whole) setAside(`table.${id}`, JSON.stringify({ ...fields, upgrades: undefined }));
  }
  learn(id, view, undefined);
  // Another tab may have moved a later one before this tab looked.
  if (!known(openId) && !load.deleted) openLatest();
  else tell(id === openId ? "open" : "list");
}

/**
 * @param {string} token
 * @param {any} fields
 * @returns {ReturnType<typeof make>}
 */
const makeOfWhatIsSound = (token, fields) =>
  make(token, fields).catch((error) => {
    const rest = without(fields, error.problems ?? []);
    if (!rest) throw error;
    return makeOfWhatIsSound(token, rest);
  });

/**
 * Do what an entry of a journal was still waiting to do. Gives the view after it.
 * @param {string} id
 * @param {any} entry
 * @param {any} view
 */
async function replay(id, entry, view) {
  let latest = view;
  for (const [at, request] of requestsFor(entry, view.game).entries()) {
    const json = { revision: latest.revision, stop_at: ["roll", "apply"], ...request };
    const headers = { "Idempotency-Key": `moved-${entry.id}-${at}` };
    latest = (await askOf(id, "/actions", { json, headers })).table;
  }
  return latest;
}

/**
 * @param {string} id
 * @param {Load} load
 * @param {any} view
 */
function keepDrafts(id, { deck, typed, game, unanswered }, view) {
  const moved = new Set(view.upgrades.map((/** @type {{id: string}} */ card) => card.id));
  const fault = "It could not be moved to the table as it was.";
  const left = deck?.cards.filter((card) => !moved.has(card.id)) ?? [];
  const drafts = [...left.map((card) => ({ ...card, fault })), ...(deck?.drafts ?? [])];
  if (drafts.length) records.put(`draft.${id}.deck`, drafts);
  // The text alone has the comments, so it is kept even if the game was made from it.
  const wasRead = isBlank(game) && !unanswered?.length && !isBlank(view.game);
  if (typed?.text) {
    const { text, read } = typed;
    records.put(`draft.${id}.network-text`, { text, read: wasRead ? text : read });
  }
}
