// What could not be read or was refused. It stays in this browser until its owner discards it.

import { byId, el, save } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { pictureData } from "../shared/pictures.js";
import * as storage from "../store/storage.js";

const ASIDE = ".unreadable";
const PICTURE = /large:\d+-[0-9a-f]{16}/g;

/** @type {Map<string, string>} What stays under its own name, and why. */
const stuck = new Map();

/**
 * Move a record out of the way, so that it is not tried again. With no room for that, it stays.
 * @param {string} name
 * @param {string} text
 */
export function setAside(name, text) {
  const earlier = storage.read(name + ASIDE);
  const all = earlier && !earlier.includes(text) ? `${earlier}\n${text}` : (earlier ?? text);
  if (storage.write(name + ASIDE, all)) storage.erase(name);
  else stuck.set(name, "");
}

/**
 * Leave records where they are, to be tried again at the next visit.
 * @param {Iterable<string>} names
 * @param {string} reason
 */
export function leave(names, reason) {
  for (const name of names)
    stuck.set(name, `${reason} It will be tried again at your next visit. `);
}

/** @param {string} name */
export const isStuck = (name) => stuck.has(name);

/** @returns {string[]} */
const leftovers = () =>
  storage.allNames().filter((/** @type {string} */ name) => name.endsWith(ASIDE) || isStuck(name));

async function download() {
  let text = leftovers()
    .map((name) => `${name}\n${storage.read(name)}\n`)
    .join("\n");
  for (const name of new Set(text.match(PICTURE))) {
    text = text.replaceAll(name, await pictureData(name).catch(() => name));
  }
  save(new Blob([text]), "not-moved.txt");
}

function discard() {
  if (!confirm("Discard it for good? Only a download of it would be left.")) return;
  for (const name of leftovers()) storage.erase(name);
  offerLeftovers();
  byId("main")?.focus();
}

export function offerLeftovers() {
  const [reason] = [...stuck.values()].filter(Boolean);
  const why = reason ?? "It is damaged, or this server refuses it. ";
  notify(
    "leftovers",
    leftovers().length > 0 &&
      `Some of the work saved in this browser could not be moved to a table. ${why}It is kept as it was.`,
    el("button", { type: "button", onclick: download }, "Download it"),
    el("button", { type: "button", onclick: discard }, "Discard it"),
  );
}
