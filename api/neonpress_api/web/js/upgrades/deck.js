// The deck: its entries, their storage, and the steps that can be undone.

import { Shelf } from "../shared/shelf.js";

const OWN_FIELDS = ["aspect", "effect", "constraints", "copies", "flavor", "category", "owner"];

/** An upgrade less what the server worked out, which another server may work out otherwise. */
export function ownFields(upgrade) {
  return Object.fromEntries(Object.entries(upgrade).filter(([key]) => OWN_FIELDS.includes(key)));
}

/** `line` is what was typed, if anything was. `sentence` and `stress` are only for the list. */
export function entryOf(priced, line) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, upgrade: ownFields(priced), line, sentence: priced.sentence, stress: priced.stress };
}

const isWhole = ({ id, upgrade, sentence, stress }) =>
  [id, sentence, upgrade.aspect, upgrade.effect.type].every((text) => typeof text === "string") &&
  upgrade.constraints.every((constraint) => typeof constraint.type === "string") &&
  [stress, upgrade.copies].every(Number.isInteger);

/** Fires "change", and before that "step" if the change can be undone. */
export class Deck extends EventTarget {
  #shelf = new Shelf("deck", (entries) => entries.every(isWhole));
  #undos = [];
  entries = this.#shelf.load() ?? [];

  constructor() {
    super();
    this.#shelf.watch((entries) => this.#show(entries));
  }

  get cards() {
    return this.entries.reduce((sum, entry) => sum + entry.upgrade.copies, 0);
  }

  /** The words for the step that `undo` would take back, if there is one. */
  get lastStep() {
    return this.#undos.at(-1)?.words;
  }

  find(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  /** Replace the entry of the same id. A new one, or one removed meanwhile, goes at the end. */
  put(entry) {
    const replaced = this.entries.map((each) => (each.id === entry.id ? entry : each));
    this.#keep(this.find(entry.id) ? replaced : [...replaced, entry]);
  }

  setCopies(id, copies) {
    const entry = this.find(id);
    this.put({ ...entry, upgrade: { ...entry.upgrade, copies } });
  }

  /** Take up today's prices. `priced` holds an upgrade for each id. */
  reprice(priced) {
    const fresh = this.entries.map((entry) => {
      const { sentence, stress } = priced.get(entry.id) ?? entry;
      return { ...entry, sentence, stress };
    });
    if (JSON.stringify(fresh) !== JSON.stringify(this.entries)) this.#keep(fresh);
  }

  addAll(entries, words) {
    this.#step(words, () => this.#without(entries));
    this.#keep([...this.entries, ...entries]);
  }

  /** `entries` are neighbours in the deck, and an undo puts them back in their place. */
  remove(entries, words) {
    const index = this.entries.indexOf(entries[0]);
    const undone = () => {
      const gone = entries.filter((entry) => !this.find(entry.id));
      return [...this.entries.slice(0, index), ...gone, ...this.entries.slice(index)];
    };
    this.#step(words, undone);
    this.#keep(this.#without(entries));
  }

  undo() {
    this.#keep(this.#undos.pop().undone());
  }

  #step(words, undone) {
    this.#undos.push({ words, undone });
    this.dispatchEvent(new Event("step"));
  }

  #without(entries) {
    const ids = new Set(entries.map((entry) => entry.id));
    return this.entries.filter((entry) => !ids.has(entry.id));
  }

  #keep(entries) {
    this.#shelf.save(entries);
    this.#show(entries);
  }

  #show(entries) {
    this.entries = entries;
    this.dispatchEvent(new Event("change"));
  }
}
