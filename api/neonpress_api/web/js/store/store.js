// All that the page keeps: named JSON values, each with its undo and redo, shared between tabs.
//
// A change is replayed on whatever is stored, never written over it. The stored record counts each
// tab's changes, so one that could not be saved, or that lost a race, is simply replayed later.

import { changed, lightened, reversed } from "./history.js";
import { diff } from "./patch.js";
import * as storage from "./storage.js";

const VERSION = 2;
const TABS_COUNTED = 20;
// Far longer than one tab's write takes to reach another.
const RACE_MS = 5000;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const TAB = newId();
const opened = new Map();
/** Fires "change" when anything has changed, in this tab or another. */
export const store = new EventTarget();

/**
 * The one Kept of a name. `noun` is for messages, `blank` is the value before any change,
 * `valid(value)` says whether a stored value is whole, and `fromVersion1(value)` converts one.
 */
export function keep(name, options) {
  if (!opened.has(name)) opened.set(name, new Kept(name, options));
  return opened.get(name);
}

/** The names that start so, whether or not they could be saved. */
export function keptNames(start) {
  const inUse = [...opened].filter(([, kept]) => kept.lastDone).map(([name]) => name);
  return [...new Set([...storage.storedNames(), ...inUse])].filter((name) =>
    name.startsWith(start),
  );
}

addEventListener("storage", ({ key }) => {
  const kept = opened.get(key?.slice(storage.PREFIX.length));
  for (const each of kept ? [kept] : opened.values()) each.sync();
  if (!kept) store.dispatchEvent(new Event("change"));
});
// A page that Back brings out of the browser's cache has heard of nothing meanwhile.
addEventListener("pageshow", () => opened.forEach((kept) => kept.sync()));

class Kept {
  #name;
  #options;
  #state;
  /** The stored text that the state was built on, and whether it is unreadable and in the way. */
  #text;
  #stuck = false;
  /** This tab's changes that are unsaved or only just saved: {count, act(state), savedAt}. */
  #mine = [];
  #count = 0;
  #listeners = [];

  constructor(name, options) {
    this.#name = name;
    this.#options = { noun: name, valid: () => true, fromVersion1: (value) => value, ...options };
    this.#load();
    this.#offer();
  }

  /** Never change it in place. */
  get value() {
    return this.#state.value;
  }

  /** The words of the step that `undo` would take back, and of the one that `redo` would make. */
  get lastDone() {
    return this.#state.done.at(-1)?.words;
  }

  get lastUndone() {
    return this.#state.undone.at(-1)?.words;
  }

  /** `listener({cause, words})`: the cause is "change", "undo", "redo" or "elsewhere". */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /**
   * `edit(value)` gives the new value. With `words` it is a step that can be undone, and quick
   * steps of one `run` are one. For an edit of an older value, such as the server's reply to it,
   * give that as `base`: only the difference is applied.
   */
  change(words, edit, { run, base } = {}) {
    this.sync();
    const from = base ?? this.value;
    // Through JSON, so that what is shown is exactly what a reload would show.
    const patch = JSON.parse(JSON.stringify(diff(from, edit(from)) ?? null));
    const step = words && { id: newId(), words, run, time: Date.now() };
    if (patch) this.#do((state) => changed(state, patch, step), { cause: "change", words });
  }

  undo() {
    this.#reverse("done", "undo");
  }

  redo() {
    this.#reverse("undone", "redo");
  }

  /** Take back the step of a `run` as if it had never been made, such as one the server refuses. */
  retract(run) {
    this.sync();
    const step = this.#state.done.find((each) => each.run === run);
    const act = (state) => ({ ...reversed(state, "done", step.id), undone: state.undone });
    if (step) this.#do(act, { cause: "undo" });
  }

  /** Erase the value and its history, for good. */
  forget() {
    storage.erase(this.#name);
    storage.markSaved(this.#name, true);
    [this.#mine, this.#text] = [[], undefined];
    this.sync();
  }

  /** Take up what other tabs have stored. */
  sync() {
    if (!this.#load()) return;
    this.#save();
    this.#tell({ cause: "elsewhere" });
  }

  #reverse(pile, cause) {
    this.sync();
    const step = this.#state[pile].at(-1);
    if (step) this.#do((state) => reversed(state, pile, step.id), { cause, words: step.words });
  }

  #do(act, news) {
    this.#mine.push({ count: ++this.#count, act });
    this.#save();
    this.#tell(news);
  }

  #tell(news) {
    for (const listener of this.#listeners) listener(news);
    store.dispatchEvent(new Event("change"));
  }

  /** Gives whether anything new was there. */
  #load() {
    const text = storage.read(this.#name);
    if (text === this.#text) return false;
    const state = this.#parse(text);
    const unreadable = text !== null && !state;
    this.#stuck = unreadable && !storage.setAside(this.#name, text);
    this.#text = unreadable && !this.#stuck ? null : text;
    this.#state = state ?? { value: this.#options.blank, done: [], undone: [], tabs: [] };
    // Storage that was wiped has lost no race.
    if (!state) this.#mine = this.#mine.filter(({ savedAt }) => !savedAt);
    if (unreadable) this.#offer();
    return true;
  }

  #parse(text) {
    const { valid, fromVersion1 } = this.#options;
    try {
      const { version, value, done = [], undone = [], tabs = [] } = JSON.parse(text);
      const state = { value: version === 1 ? fromVersion1(value) : value, done, undone, tabs };
      const sound = [...done, ...undone].every((step) => step.id) && new Map(tabs);
      return [1, VERSION].includes(version) && sound && valid(state.value) ? state : undefined;
    } catch {
      return undefined;
    }
  }

  /** Replay this tab's changes that the state lacks, and store the result. */
  #save() {
    const now = performance.now();
    this.#mine = this.#mine.filter(({ savedAt }) => !savedAt || now - savedAt < RACE_MS);
    const counted = new Map(this.#state.tabs).get(TAB) ?? 0;
    const lacking = this.#mine.filter(({ count }) => count > counted);
    if (!lacking.length && this.#mine.every(({ savedAt }) => savedAt)) return;
    const others = this.#state.tabs.filter(([tab]) => tab !== TAB).slice(-TABS_COUNTED);
    const state = lacking.reduce((sofar, { act }) => act(sofar), this.#state);
    this.#state = { ...state, tabs: [...others, [TAB, this.#count]] };
    const saved = !this.#stuck && this.#write();
    for (const each of lacking) each.savedAt = undefined;
    if (saved) for (const each of this.#mine) each.savedAt ??= now;
    storage.markSaved(this.#name, saved);
  }

  #write() {
    for (let state = this.#state; state; state = lightened(state)) {
      const text = JSON.stringify({ version: VERSION, ...state });
      if (!storage.write(this.#name, text)) continue;
      [this.#state, this.#text] = [state, text];
      return true;
    }
    return false;
  }

  #offer() {
    const stuck = this.#stuck ? this.#text : null;
    storage.offerUnreadable(this.#name, this.#options.noun, stuck, () => this.sync());
  }
}
