// Pictures that the server may not have yet. Each is stored once, in IndexedDB, and a draft or an
// edit holds only its short name.

import { allNames, markSaved, read } from "./storage.js";

// Time enough for a name to reach storage, even from a tab left open with unsaved work.
const GRACE_MS = 7 * 24 * 3600 * 1000;
const unsaved = new Map();
let database;

/** Gives the blob's name, which is the same for the same bytes. */
export async function keepLarge(blob) {
  const bytes = await blob.arrayBuffer();
  const name = `large:${bytes.byteLength}-${digest(new Uint8Array(bytes))}`;
  try {
    // Bytes, since some browsers refuse a Blob in a private window.
    await within("readwrite", (shelf) =>
      shelf.put({ bytes, type: blob.type, time: Date.now() }, name),
    );
    unsaved.delete(name);
  } catch {
    unsaved.set(name, blob);
  }
  markSaved(name, !unsaved.has(name));
  return name;
}

/** The blob of a name, or undefined if the browser has lost it. */
export async function readLarge(name) {
  const found = await within("readonly", (shelf) => shelf.get(name)).catch(() => undefined);
  return found ? new Blob([found.bytes], { type: found.type }) : unsaved.get(name);
}

/** The first value that any tab has offered under a name. Only IndexedDB can settle such a race. */
export async function firstOffered(name, value) {
  await within("readwrite", (shelf) => shelf.add(value, name)).catch(() => {});
  const first = await within("readonly", (shelf) => shelf.get(name));
  if (!first) throw new Error("It could not be stored.");
  return first;
}

/** Erase the old pictures that nothing in storage names. */
export async function sweepLarge() {
  const texts = allNames().map((name) => read(name));
  const names = await within("readonly", (shelf) => shelf.getAllKeys());
  for (const name of names.filter((each) => !texts.some((text) => text?.includes(each)))) {
    const found = await within("readonly", (shelf) => shelf.get(name));
    if (Date.now() - found?.time > GRACE_MS)
      await within("readwrite", (shelf) => shelf.delete(name));
  }
}

async function within(mode, action) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("neonpress", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("large");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction("large", mode);
  const request = action(transaction.objectStore("large"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

// Not `crypto.subtle`, which a page served over plain HTTP to the table's tablets does not have.
export function digest(bytes) {
  let [a, b] = [0x811c9dc5, 0x41c6ce57];
  for (const byte of bytes) {
    a = Math.imul(a ^ byte, 0x01000193);
    b = Math.imul(b ^ byte, 0x5bd1e995);
    b ^= b >>> 15;
  }
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
