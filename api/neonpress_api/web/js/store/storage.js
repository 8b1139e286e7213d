// The browser's storage, which may be full or turned off, and what the user is told of it.

import { byId, el, save } from "../shared/dom.js";
import { notify } from "../shared/notices.js";

export const PREFIX = "neonpress.";
const UNREADABLE = ".unreadable";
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

export const storedNames = () => allNames().filter((name) => !name.endsWith(UNREADABLE));

export function markSaved(name, saved) {
  if (saved) unsaved.delete(name);
  else unsaved.add(name);
  const message =
    "This browser’s storage is full or turned off, so your latest changes will not survive a " +
    "reload. Download your work to keep it.";
  notify("unsaved", unsaved.size > 0 && message);
}

/** Move what cannot be read out of the way. With no room for a copy, it stays: gives false. */
export function setAside(name, text) {
  const moved = write(
    name + UNREADABLE,
    [read(name + UNREADABLE), text].filter(Boolean).join("\n"),
  );
  if (moved) erase(name);
  return moved;
}

/** Offer what was set aside, and `stuck`, the text that could not be moved. */
export function offerUnreadable(name, noun, stuck, onDiscard) {
  const text = [read(name + UNREADABLE), stuck].filter(Boolean).join("\n");
  if (!text) return;
  const keep = () => save(new Blob([text]), `unreadable-${name}.txt`);
  const discard = () => {
    erase(name + UNREADABLE);
    if (stuck && read(name) === stuck) erase(name);
    notify(name, null);
    byId("main").focus();
    onDiscard();
  };
  notify(
    name,
    `The ${noun} saved in this browser could not be read: it is damaged, or from a newer ` +
      "version. It has been set aside as it was.",
    el("button", { type: "button", onclick: keep }, "Download it"),
    el("button", { type: "button", onclick: discard }, "Discard it"),
  );
}
