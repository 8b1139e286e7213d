// A table's pictures. A new one waits in this browser under a name of its own, and goes to the
// server with the first edit that uses it.

import { ApiError } from "../shared/api.js";
import { readLarge } from "../store/large.js";
import { askOf, requestOf } from "./server.js";

const KEPT = "picture:";
const WAITING = "large:";
const FIELDS = ["picture", "back", "logo"];

/** @type {Map<string, Promise<Blob | undefined>>} A name stands for the same bytes at any table. */
const fetched = new Map();

/**
 * Undefined if it is lost.
 * @param {string} id
 * @param {string} name
 * @returns {Promise<Blob | undefined>}
 */
export async function picture(id, name) {
  if (!name.startsWith(KEPT)) return readLarge(name);
  if (!fetched.has(name)) {
    const blob = requestOf(id, `/pictures/${name.slice(KEPT.length)}`).then(
      (reply) => reply.blob,
      () => void fetched.delete(name),
    );
    fetched.set(name, blob);
  }
  return fetched.get(name);
}

/**
 * Send the waiting pictures that a value names. Gives the value with the server's names for them.
 * @param {string} id
 * @param {unknown} value
 */
export async function withPicturesSent(id, value) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const text = JSON.stringify(value, (field, each) => {
    if (FIELDS.includes(field) && each?.startsWith?.(WAITING)) names.set(each, each);
    return each;
  });
  for (const name of names.keys()) names.set(name, await send(id, name));
  return JSON.parse(text, (field, each) => (FIELDS.includes(field) && names.get(each)) || each);
}

/**
 * @param {string} id
 * @param {string} waiting
 * @returns {Promise<string>}
 */
async function send(id, waiting) {
  const body = await readLarge(waiting);
  if (!body)
    throw new ApiError([{ message: "This browser has lost the picture. Choose it again." }]);
  const { name } = await askOf(id, "/pictures", { body });
  fetched.set(name, Promise.resolve(body));
  return name;
}
