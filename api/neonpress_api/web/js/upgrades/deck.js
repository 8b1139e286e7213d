// The deck: the table's upgrades with this device's waiting edits over them, and its changes.

import { same } from "../shared/values.js";
import { table } from "../table/table.js";

/**
 * @typedef {Record<string, any>} Upgrade Fields as the API names them. A `picture` is a name.
 * @typedef {Upgrade & {id: string}} Card With its price, and any `line` that it was typed as.
 */

const WHAT_IT_DOES = ["effect", "constraints", "note"];
const OWN_FIELDS = ["aspect", ...WHAT_IT_DOES, "copies", "flavor", "category", "owner", "picture"];

/** @param {any} copies */
export const isCount = (copies) => Number.isSafeInteger(copies) && copies >= 1;
export const BAD_COPIES = {
  pointer: "/copies",
  message: "Copies must be a whole number, 1 or more.",
};

/** @type {(upgrade: Upgrade, names: string[]) => Upgrade} */
const only = (upgrade, names) =>
  Object.fromEntries(names.map((name) => [name, upgrade[name]]).filter(([, all]) => all != null));

/** @param {Upgrade} upgrade Less what the server works out. */
export const ownFields = (upgrade) => only(upgrade, OWN_FIELDS);

/** @param {Upgrade} priced */
const priceOf = (priced) => only(priced, ["sentence", "stress"]);

/** @returns {Card[]} */
export function cards() {
  /** @type {Map<string, Card>} */
  const all = new Map(table.view.upgrades.map((/** @type {Card} */ card) => [card.id, card]));
  for (const { action, local } of table.waiting) {
    const { type, ...given } = action;
    if (type === "put-upgrades")
      for (const card of given.upgrades) all.set(card.id, { ...card, ...local?.[card.id] });
    if (type === "edit-upgrade" && all.has(given.id))
      all.set(given.id, { ...all.get(given.id), ...given, ...local?.price });
    if (type === "remove-upgrades") for (const id of given.ids) all.delete(id);
  }
  return [...all.values()];
}

/** @param {string | undefined} id */
export const findCard = (id) => cards().find((card) => card.id === id);

/** @param {Card[]} some */
export const copiesIn = (some) => some.reduce((sum, card) => sum + card.copies, 0);

/**
 * Which cards to offer buttons for. One that the table lacks is this device's, and on its way.
 * @returns {(card: Card) => boolean}
 */
export function changeable() {
  const { role, upgrades, own } = /** @type {any} */ (table.view);
  const others = new Set(upgrades.map((/** @type {Card} */ card) => card.id));
  for (const id of own ?? []) others.delete(id);
  return ({ id }) => role === "gm" || !others.has(id);
}

/** @type {(words: string, priced: Card[]) => unknown} */
export function addCards(words, priced) {
  const upgrades = priced.map((card) => only(card, ["id", ...OWN_FIELDS, "line"]));
  const local = Object.fromEntries(priced.map((card) => [card.id, priceOf(card)]));
  return table.act(words, { type: "put-upgrades", upgrades }, { local });
}

/**
 * The fields in which a card differs from what it was. Null clears one.
 * @type {(was: Upgrade, card: Upgrade) => Upgrade}
 */
export function changesTo(was, card) {
  const changed = OWN_FIELDS.filter((name) => !same(was[name] ?? null, card[name] ?? null));
  // These are priced together, and the line says them all.
  if (changed.some((name) => WHAT_IT_DOES.includes(name))) changed.push(...WHAT_IT_DOES, "line");
  return Object.fromEntries(changed.map((name) => [name, card[name] ?? null]));
}

/** @type {(words: string, card: Card, changes: Upgrade, priced?: Upgrade) => unknown} */
export function editCard(words, card, changes, priced = {}) {
  const local = { price: priceOf(priced), was: ownFields(card) };
  return table.act(words, { type: "edit-upgrade", id: card.id, ...changes }, { local });
}

/** @type {(words: string, some: Card[]) => unknown} */
export const removeCards = (words, some) =>
  table.act(
    words,
    { type: "remove-upgrades", ids: some.map(({ id }) => id) },
    { local: { notice: true } },
  );
