// What the page keeps in this browser, in version 3 of its storage: small JSON values by name.
//
// Each table, edit and draft is a record of its own, so two tabs have nothing to merge. What cannot
// be stored is held in memory, and stored as soon as there is room.

import * as storage from "./storage.js";

const VERSION = "3.";
/** Copies of what the server has. They make way for all else, and are not missed. */
const COPIES = "view.";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Map<string, {text: string, value: unknown}>} */
const parsed = new Map();

/**
 * The same object for as long as the record is unchanged. Never change it in place.
 * @param {string} name
 * @returns {any}
 */
export function get(name) {
  const text = unsaved.get(name) ?? storage.read(VERSION + name);
  if (text === null) return undefined;
  try {
    if (parsed.get(name)?.text !== text) parsed.set(name, { text, value: JSON.parse(text) });
  } catch {
    return undefined;
  }
  return parsed.get(name)?.value;
}

/**
 * @param {string} name
 * @param {unknown} value Undefined removes the record.
 */
export function put(name, value) {
  if (value === undefined) {
    unsaved.delete(name);
    parsed.delete(name);
    storage.erase(VERSION + name);
  } else unsaved.set(name, JSON.stringify(value));
  for (const [each, text] of unsaved) if (store(each, text)) unsaved.delete(each);
  storage.markSaved("records", ![...unsaved.keys()].some(isNeeded));
}

/** @param {string} name */
export const isStored = (name) => !unsaved.has(name);

/** @param {string} name */
const isNeeded = (name) => !name.startsWith(COPIES);

/**
 * @param {string} name
 * @param {string} text
 */
function store(name, text) {
  if (storage.write(VERSION + name, text)) return true;
  for (const copy of names(COPIES)) storage.erase(VERSION + copy);
  return storage.write(VERSION + name, text);
}

/** @param {string} start */
export function names(start) {
  /** @type {string[]} */
  const every = storage.allNames();
  const stored = every.filter((name) => name.startsWith(VERSION));
  const all = new Set([...stored.map((name) => name.slice(VERSION.length)), ...unsaved.keys()]);
  return [...all].filter((name) => name.startsWith(start));
}

/**
 * The values of the records whose names start so.
 * @param {string} start
 */
export const all = (start) => names(start).flatMap((name) => get(name) ?? []);

/**
 * Hear of what another tab does to the records whose names start so.
 * @param {string} start
 * @param {(name?: string) => void} listener With no name, any of them may have changed.
 */
export function watch(start, listener) {
  const prefix = storage.PREFIX + VERSION;
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(prefix + start)) listener(key?.slice(prefix.length));
  });
  // A page that Back brings out of the browser's cache has heard of nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
