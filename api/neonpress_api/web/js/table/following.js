// Keeps the open table's view up to date, by a request that the server holds until there is news.

import { ApiError } from "../shared/api.js";
import { online, watchConnection } from "../shared/connection.js";
import { amend, known, learn, openId, show, tell, view, viewLang, watch } from "./known.js";
import { sending } from "./outbox.js";
import { askOf, device, lang } from "./server.js";

const WAIT_SECONDS = 20;
// A connection that dies without a word is known by its silence.
const SILENCE_MS = (WAIT_SECONDS + 5) * 1000;
const PAUSE_MS = 3000;
// A server with no room for one more waiting device answers at once.
const QUICKEST_MS = 1000;
const SHUT_OUT = [401, 404];

let current = new AbortController();
/** @type {string | undefined} */
let followedKey;

/** Begin again, from a whole view. A hidden tab rests: a browser has six connections for all tabs. */
export function follow() {
  current.abort();
  current = new AbortController();
  followedKey = known(openId)?.key;
  if (followedKey && !document.hidden) keepUp(openId, current.signal);
}

/**
 * @param {string} id
 * @param {AbortSignal} stale
 */
async function keepUp(id, stale) {
  while (!stale.aborted) {
    try {
      await catchUp(id, stale);
      while (viewLang === lang && (await listen(id, stale)));
    } catch (error) {
      if (stale.aborted) return;
      if (error instanceof ApiError && SHUT_OUT.includes(error.status)) {
        amend(id, { ended: error.message });
        return tell("connection");
      }
      await pause(PAUSE_MS);
    }
  }
}

/**
 * While the server is out of reach, this is the request that says so and keeps trying.
 * @param {string} id
 * @param {AbortSignal} stale
 */
async function catchUp(id, stale) {
  const [before, asked] = [view, lang];
  const given = await askOf(id, "", { query: { lang: asked }, stale, patience: PAUSE_MS * 3 });
  await ownEdit(id, stale);
  tell("elsewhere", { events: learn(id, given, asked, view === before) });
}

/**
 * Gives whether the view is still in step.
 * @param {string} id
 * @param {AbortSignal} stale
 */
async function listen(id, stale) {
  const { revision: after, company } = view;
  const query = { after, company, wait: WAIT_SECONDS, table: true, lang, device };
  const leash = new AbortController();
  const letGo = () => leash.abort();
  const timer = setTimeout(letGo, SILENCE_MS);
  const soonest = pause(QUICKEST_MS);
  stale.addEventListener("abort", letGo);
  const reply = await askOf(id, "/events", { query, signal: leash.signal }).catch(() => undefined);
  stale.removeEventListener("abort", letGo);
  clearTimeout(timer);
  if (reply?.table) {
    await ownEdit(id, stale);
    if (reply.table.revision > view.revision) {
      tell("elsewhere", { events: learn(id, reply.table, query.lang) });
    }
    return reply.revision > query.after;
  }
  stale.throwIfAborted();
  if (!reply || reply.company === company) await soonest;
  else {
    const { seats, watchers } = reply;
    show({ ...view, seats, watchers, company: reply.company }, viewLang);
    tell("presence");
  }
  stale.throwIfAborted();
  return reply?.revision === query.after;
}

/**
 * A view may hold the edit that is on the wire, which would show twice until its answer came.
 * @param {string} id
 * @param {AbortSignal} stale
 */
async function ownEdit(id, stale) {
  await Promise.race([sending.get(id), pause(PAUSE_MS)]);
  stale.throwIfAborted();
}

/** @type {(ms: number) => Promise<void>} */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

watch(({ cause }) => (cause === "open" || known(openId)?.key !== followedKey) && follow());
watchConnection(() => {
  // The request that was waiting may have died with the connection.
  if (online) follow();
  tell("connection");
});
document.addEventListener("visibilitychange", follow);
