// A value kept in the browser between visits. Nothing is lost without a word.

import { byId, el } from "./dom.js";
import { save } from "./downloads.js";

const VERSION = 1;
const unsaved = new Set();

addEventListener("beforeunload", (event) => {
  if (unsaved.size) event.preventDefault();
});

export class Shelf {
  #key;
  #rescueKey;
  #name;
  #valid;
  #notices = {};
  /** Unreadable text that there was no room to copy. Until it is discarded, it stays in place. */
  #stuck = null;

  /** `name` is a noun for messages. `valid(value)` says whether a stored value is whole. */
  constructor(name, valid) {
    this.#key = `neonpress.${name}`;
    this.#rescueKey = `${this.#key}.unreadable`;
    this.#name = name;
    this.#valid = valid;
  }

  /** The value, or undefined. What is damaged, or a later version's, is set aside and offered. */
  load() {
    const value = this.#stored();
    this.#offer();
    return value;
  }

  save(value) {
    // Another tab may have left something there since the last look.
    this.#stored();
    const text = JSON.stringify({ version: VERSION, value });
    if (this.#stuck === null && write(this.#key, text)) {
      unsaved.delete(this);
      this.#notify("unsaved", null);
    } else if (!unsaved.has(this)) {
      unsaved.add(this);
      this.#notify(
        "unsaved",
        `This browser’s storage is full or turned off, so changes to your ${this.#name} will ` +
          "not survive a reload. Download the YAML to keep them.",
      );
    }
  }

  /** Hear of saves in other tabs, so that this one does not write over them. */
  watch(listener) {
    addEventListener("storage", (event) => {
      const value = event.key === this.#key ? this.#parse(event.newValue) : undefined;
      if (value !== undefined && !unsaved.has(this)) listener(value);
    });
  }

  #stored() {
    const text = read(this.#key);
    const value = this.#parse(text);
    if (text !== null && value === undefined && text !== this.#stuck) this.#setAside(text);
    return value;
  }

  #parse(text) {
    try {
      const { version, value } = JSON.parse(text);
      return version === VERSION && this.#valid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  #rescued() {
    return [read(this.#rescueKey), this.#stuck].filter(Boolean).join("\n");
  }

  #setAside(text) {
    this.#stuck = text;
    if (write(this.#rescueKey, this.#rescued())) this.#release();
    this.#offer();
  }

  #release() {
    if (this.#stuck !== null) localStorage.removeItem(this.#key);
    this.#stuck = null;
  }

  #offer() {
    const text = this.#rescued();
    if (!text) return;
    const keep = () => save(new Blob([text]), `unreadable-${this.#name}.txt`);
    const discard = () => {
      localStorage.removeItem(this.#rescueKey);
      this.#release();
      this.#notify("unreadable", null);
      byId("main").focus();
    };
    this.#notify(
      "unreadable",
      `The ${this.#name} saved in this browser could not be read: it is damaged, or from a ` +
        "newer version. It has been set aside as it was.",
      el("button", { type: "button", onclick: keep }, "Download it"),
      el("button", { type: "button", onclick: discard }, "Discard it"),
    );
  }

  #notify(kind, message, ...buttons) {
    this.#notices[kind]?.remove();
    if (!message) return;
    this.#notices[kind] = el("div", { class: "notice" }, el("p", {}, message), buttons);
    byId("notices").append(this.#notices[kind]);
  }
}

export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Gives whether it worked. */
export function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
