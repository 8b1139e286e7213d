// The browser's storage, which may be full or turned off, and what the user is told of it.

import { notify } from "../shared/notices.js";

export const PREFIX = "neonpress.";
const unsaved = new Set();

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** `area` may be "sessionStorage", for what belongs to one tab. */
export const read = (name, area = "localStorage") =>
  attempt(() => window[area].getItem(PREFIX + name), null);

/** Gives whether it worked. */
export const write = (name, text, area = "localStorage") =>
  attempt(() => window[area].setItem(PREFIX + name, text) ?? true, false);

export const erase = (name) => attempt(() => localStorage.removeItem(PREFIX + name));

/** Every name in storage, those of what was set aside too. */
export function allNames() {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function markSaved(name, saved) {
  if (saved) unsaved.delete(name);
  else unsaved.add(name);
  const message =
    "This browser’s storage is full or turned off, so your latest changes will not survive a " +
    "reload. Download your work to keep it.";
  notify("unsaved", unsaved.size > 0 && message);
}
