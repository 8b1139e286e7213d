// The deck: its cards, and the drafts that are not cards yet. Every step can be undone.
//
// A card is {id, upgrade, typed, sentence, stress, lang}. `upgrade` is what gets printed, and is
// the same in every language. `typed` is {line, note} if it was made from a line. The rest is only
// for the list: `lang` is the sentence's language.
// A draft is {id, upgrade, line}, as the form holds it. It has the `card` that it is an edit of,
// as that was when the edit began; or the `source`, the text (`row`) and the `fault` of a row that
// was imported. What such a row has no field for is its upgrade's `rest`. One that lacks only its
// picture has the card that it will be, as `ready`.
// An upgrade's `picture` and the deck's `back` are names: see shared/pictures.js.

import { same } from "../store/patch.js";
import { keep, newId } from "../store/store.js";

/** Those that do not bear on the price. */
const LOOSE_FIELDS = ["aspect", "copies", "flavor", "category", "owner", "picture"];
const OWN_FIELDS = ["effect", "constraints", "note", ...LOOSE_FIELDS];

export const isCount = (copies) => Number.isSafeInteger(copies) && copies >= 1;
export const BAD_COPIES = {
  pointer: "/copies",
  message: "Copies must be a whole number, 1 or more.",
};

/** An upgrade less what the server worked out, which another server may work out otherwise. */
export function ownFields(upgrade) {
  return Object.fromEntries(Object.entries(upgrade).filter(([key]) => OWN_FIELDS.includes(key)));
}

const workedOut = ({ sentence, stress, lang }) => ({ sentence, stress, lang });

export function cardOf(priced, typed) {
  return { id: newId(), upgrade: ownFields(priced), typed, ...workedOut(priced) };
}

const isWhole = ({ id, upgrade, sentence, stress }) =>
  [id, sentence, upgrade.aspect, upgrade.effect.type].every((text) => typeof text === "string") &&
  upgrade.constraints.every((constraint) => typeof constraint.type === "string") &&
  [stress, upgrade.copies].every(Number.isInteger);

export const deck = keep("deck", {
  blank: { cards: [], drafts: [] },
  valid: ({ cards, drafts }) => cards.every(isWhole) && drafts.every((draft) => draft.upgrade),
  fromVersion1: (cards) => ({
    cards: cards.map(({ line, ...card }) => ({ ...card, typed: line ? { line } : undefined })),
    drafts: [],
  }),
});

const findCard = (id) => deck.value.cards.find((card) => card.id === id);
export const findDraft = (id) => deck.value.drafts.find((draft) => draft.id === id);
export const copiesIn = (cards) => cards.reduce((sum, card) => sum + card.upgrade.copies, 0);

const without = (list, id) => list.filter((each) => each.id !== id);
const withItem = (list, item) =>
  list.some(({ id }) => id === item.id)
    ? list.map((each) => (each.id === item.id ? item : each))
    : [...list, item];

function changeCards(words, edit, options) {
  deck.change(words, (value) => ({ ...value, cards: edit(value.cards) }), options);
}

export function addAll(cards, drafts, words, back) {
  deck.change(words, (old) => ({
    back: back ?? old.back,
    cards: [...old.cards, ...cards],
    drafts: [...old.drafts, ...drafts],
  }));
}

/** `found` gives the name of each picture that has come, by the name that awaited it. */
export function supply(found, words) {
  const pictured = (each) => {
    const picture = found.get(each.upgrade.picture);
    return picture ? { ...each, upgrade: { ...each.upgrade, picture } } : each;
  };
  const isDone = ({ ready }) => found.has(ready?.upgrade.picture);
  deck.change(words, ({ back, cards, drafts }) => ({
    back: found.get(back) ?? back,
    cards: [...cards, ...drafts.filter(isDone).map(({ ready }) => pictured(ready))],
    drafts: drafts.filter((each) => !isDone(each)).map(pictured),
  }));
}

export function setBack(back) {
  deck.change(back ? "Chose a back." : "Removed the back.", (value) => ({ ...value, back }));
}

export function removeCard({ id, upgrade }) {
  changeCards(`Removed “${upgrade.aspect}”.`, (cards) => without(cards, id));
}

export const removeAll = (words) => changeCards(words, () => []);

export function setCopies({ id, upgrade }, copies) {
  const words = `${copies} ${copies === 1 ? "copy" : "copies"} of “${upgrade.aspect}”.`;
  const counted = (card) =>
    card.id === id ? { ...card, upgrade: { ...card.upgrade, copies } } : card;
  changeCards(words, (cards) => cards.map(counted), { run: id });
}

/** Take up today's prices: `priced` has an upgrade for each of the cards of the value `base`. */
export function reprice(base, priced, lang) {
  const fresh = new Map(base.cards.map((card, index) => [card.id, [card, priced[index]]]));
  const repriced = (card) => {
    const [asked, answer] = fresh.get(card.id) ?? [];
    return same(asked, card) ? { ...card, ...workedOut({ ...answer, lang }) } : card;
  };
  changeCards(null, (cards) => cards.map(repriced));
}

/** Typing is no step of history: a field has its own undo. */
export function putDraft(draft) {
  deck.change(null, (value) => ({ ...value, drafts: withItem(value.drafts, draft) }));
}

export function dropDraft(id, words) {
  deck.change(words, (value) => ({ ...value, drafts: without(value.drafts, id) }));
}

/** Make a card of a draft, and give the words for what was done. */
export function finishDraft(draft, made) {
  deck.sync();
  const name = `“${made.upgrade.aspect}”`;
  const now = findCard(draft.card?.id);
  const joined = now && merged(draft.card, made, now);
  let words = `${joined ? "Saved" : "Added"} ${name}.`;
  if (now && !joined) words = `${name} was also changed elsewhere, so both versions are kept.`;
  const card = joined ?? made;
  // What was typed while the server was answering stays a draft: from now on, an edit of this card.
  const rest = (each) => {
    if (each.id !== draft.id) return each;
    return same(each, draft) ? [] : { id: each.id, upgrade: each.upgrade, line: each.line, card };
  };
  deck.change(words, (old) => ({
    ...old,
    cards: withItem(old.cards, card),
    drafts: old.drafts.flatMap(rest),
  }));
  return words;
}

/** Both edits of one card, or undefined if they changed the same thing in different ways. */
function merged(base, mine, theirs) {
  let clash = false;
  const choose = (part) => {
    const [old, ours, other] = [base, mine, theirs].map(part);
    clash ||= !same(old, ours) && !same(old, other) && !same(ours, other);
    return same(old, ours) && !same(old, other) ? theirs : mine;
  };
  // What it does goes with its price and its line, as one.
  const card = choose(({ upgrade }) => [upgrade.effect, upgrade.constraints, upgrade.note]);
  const loose = LOOSE_FIELDS.map((name) => [
    name,
    choose((each) => each.upgrade[name]).upgrade[name],
  ]);
  const upgrade = { ...card.upgrade, ...Object.fromEntries(loose) };
  return clash ? undefined : { ...card, id: base.id, upgrade };
}
