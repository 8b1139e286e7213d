// Requests about one table, with its key. The first of them makes the table.

import { ask, request } from "../shared/api.js";
import { newId } from "../shared/values.js";
import * as records from "../store/records.js";
import * as storage from "../store/storage.js";
import { amend, known, learn, openId, tell } from "./known.js";

/** This tab, to the server. One device's edits never conflict with each other. */
export const device = storage.read("device", "sessionStorage") ?? newId();
storage.write("device", device, "sessionStorage");

/** @type {string | undefined} The language that cards are asked for in. */
export let lang;

/** @param {string | undefined} chosen */
export function setLang(chosen) {
  lang = chosen;
}

/** @param {string | undefined} key */
export const bearing = (key) => ({ Authorization: `Bearer ${key}` });

/**
 * However often it is asked with one token, by whichever tab, the server makes one table.
 * @param {string} token
 * @param {object} fields
 * @returns {Promise<{remote: string, key: string}>}
 */
export async function make(token, fields) {
  const headers = { "Idempotency-Key": token };
  const { id, key } = await ask("/v1/tables", { json: fields, headers });
  return { remote: id, key };
}

/**
 * Make the table if need be, with this device's choice of paper and the like.
 * @param {string} id
 */
export async function ensureMade(id) {
  if (known(id)?.key) return;
  const made = await make(amend(id, {}).token, { settings: records.get("settings") });
  if (!known(id) || known(id)?.key) return;
  amend(id, made);
  await fetchView(id);
}

/** @param {string} id */
async function fetchView(id) {
  const asked = lang;
  learn(id, await askOf(id, "", { query: { lang: asked } }), asked);
  tell(id === openId ? "elsewhere" : "list");
}

/**
 * @param {string} id
 * @param {string} path What follows the table's own address, such as "/export".
 * @param {import("../shared/api.js").Options} [options]
 */
export async function requestOf(id, path, options = {}) {
  await ensureMade(id);
  const { remote, key } = known(id) ?? {};
  const headers = { ...options.headers, ...bearing(key) };
  return request(`/v1/tables/${remote}${path}`, { ...options, headers });
}

/** @type {(...given: Parameters<typeof requestOf>) => Promise<any>} */
export const askOf = async (...given) => JSON.parse(await (await requestOf(...given)).blob.text());
