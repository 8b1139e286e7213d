// The deck: its entries, their storage, and the steps that can be undone.

import { keep, newId } from "../store/store.js";

const OWN_FIELDS = ["aspect", "effect", "constraints", "copies", "flavor", "category", "owner"];

/** An upgrade less what the server worked out, which another server may work out otherwise. */
export function ownFields(upgrade) {
  return Object.fromEntries(Object.entries(upgrade).filter(([key]) => OWN_FIELDS.includes(key)));
}

/** `line` is what was typed, if anything was. `sentence` and `stress` are only for the list. */
export function entryOf(priced, line) {
  const id = newId();
  return { id, upgrade: ownFields(priced), line, sentence: priced.sentence, stress: priced.stress };
}

const isWhole = ({ id, upgrade, sentence, stress }) =>
  [id, sentence, upgrade.aspect, upgrade.effect.type].every((text) => typeof text === "string") &&
  upgrade.constraints.every((constraint) => typeof constraint.type === "string") &&
  [stress, upgrade.copies].every(Number.isInteger);

export class Deck {
  kept = keep("deck", {
    blank: { cards: [], drafts: [] },
    valid: ({ cards, drafts }) => cards.every(isWhole) && drafts.every((draft) => draft.upgrade),
    fromVersion1: (cards) => ({ cards, drafts: [] }),
  });

  get entries() {
    return this.kept.value.cards;
  }

  get cards() {
    return this.entries.reduce((sum, entry) => sum + entry.upgrade.copies, 0);
  }

  find(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  /** Replace the entry of the same id. A new one, or one removed meanwhile, goes at the end. */
  put(entry, words, run) {
    const replaced = this.entries.map((each) => (each.id === entry.id ? entry : each));
    this.#keep(words, () => (this.find(entry.id) ? replaced : [...replaced, entry]), run);
  }

  setCopies(id, copies) {
    const entry = this.find(id);
    this.put({ ...entry, upgrade: { ...entry.upgrade, copies } }, `Copies: ${copies}.`, id);
  }

  /** Take up today's prices. `priced` holds an upgrade for each id. */
  reprice(priced) {
    const fresh = (entry) => {
      const { sentence, stress } = priced.get(entry.id) ?? entry;
      return { ...entry, sentence, stress };
    };
    this.#keep(null, (cards) => cards.map(fresh));
  }

  addAll(entries, words) {
    this.#keep(words, (cards) => [...cards, ...entries]);
  }

  remove(entries, words) {
    const ids = new Set(entries.map((entry) => entry.id));
    this.#keep(words, (cards) => cards.filter((entry) => !ids.has(entry.id)));
  }

  #keep(words, edit, run) {
    this.kept.change(words, (deck) => ({ ...deck, cards: edit(deck.cards) }), { run });
  }
}
