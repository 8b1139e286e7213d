// Reads what versions 1 and 2 of the storage hold, as the tables that it is to become.

import { apply } from "../store/patch.js";
import * as storage from "../store/storage.js";
import { readJournal } from "./journal.js";
import { setAside } from "./leftovers.js";

/**
 * @typedef {object} Load What goes to one table.
 * @property {Map<string, string>} own Its records' texts by name. The first says which load it is.
 * @property {number} opened
 * @property {boolean} [deleted]
 * @property {any} [game]
 * @property {any[]} [unanswered]
 * @property {any[]} [refused]
 * @property {{text: string, read: string}} [typed] What was in Text, and what of it had been read.
 * @property {{cards: any[], drafts: any[], back?: string}} [deck]
 */

const PRINT = ["paper", "theme", "layout", "size"];
/** Those that concern every table, or none, and go once all else has gone. */
export const SHARED = [
  "games",
  "dice",
  "campaign",
  "print",
  ...PRINT.map((name) => `print.${name}`),
];

/**
 * What `reader` makes of a record. One that cannot be read is set aside.
 * @template T
 * @param {string} name
 * @param {(value: any, record: any) => T} reader
 */
function read(name, reader) {
  const text = storage.read(name);
  if (text === null) return undefined;
  try {
    const record = JSON.parse(text);
    if (![1, 2].includes(record.version)) throw new RangeError("Another version");
    return { own: new Map([[name, text]]), opened: 0, ...reader(record.value, record) };
  } catch {
    setAside(name, text);
    return undefined;
  }
}

/** @type {(value: any, record: any) => Partial<Load>} */
function readGame(value, { done }) {
  // Deleting a game was a step of its own history.
  const stored = value ?? apply(null, done?.at(-1)?.back);
  if (!stored) return { deleted: true };
  const { opened = 0, typed, refused } = stored;
  return { ...readJournal(stored), opened, typed, refused, deleted: !value };
}

/** @type {(value: any, record: any) => Partial<Load>} */
function readDeck(value, { version }) {
  /** @type {{cards: any[], drafts: any[], back?: string}} */
  const { cards, drafts, back } = version === 1 ? { cards: value, drafts: [] } : value;
  // A line that holds a note would say it again, beside the note's own field.
  /** @type {(card: any) => any} */
  const cardOf = ({ id, upgrade, line, typed }) => ({
    id,
    upgrade,
    line: line || (typed?.note === upgrade.note ? typed?.line : undefined),
  });
  const kept = drafts.filter(({ untouched }) => !untouched);
  const deck = {
    cards: cards.map(cardOf),
    drafts: kept.map((draft) => ({ ...draft, card: draft.card && cardOf(draft.card) })),
    back,
  };
  return cards.length || kept.length || back ? { deck } : {};
}

/** The print settings, as a table has them. */
export function readPrint() {
  const first = Object.fromEntries(PRINT.map((name) => [name, storage.read(`print.${name}`)]));
  const { measure, ...wishes } = read("print", (all) => ({ all: { ...all } }))?.all ?? first;
  if (wishes.size === "other") wishes.size = measure?.trim();
  return Object.fromEntries(Object.entries(wishes).filter(([, value]) => value));
}

export function readCampaign() {
  const found = read("campaign", ({ name, logo }) => ({
    campaign: name.trim() || undefined,
    logo,
  }));
  return { campaign: found?.campaign, logo: found?.logo };
}

/** @returns {Load[]} First the most lately opened game, which has the deck. */
export function readLoads() {
  /** @type {string[]} */
  const names = storage.allNames();
  /** @type {Load[]} */
  const loads = names
    .filter((name) => /^game\.[^.]+$/.test(name))
    .flatMap((name) => read(name, readGame) ?? []);
  // Version 1 kept one network, as text. Version 2 made a game of it, and left it where it was.
  const adopted = read("games", ({ adopted }) => ({ adopted }))?.adopted;
  const network = read("network", ({ text }) =>
    text.trim() && !adopted ? { typed: { text, read: "" } } : {},
  );
  if (network) loads.push(network);
  /** @type {(load: Load) => number} */
  const rank = (load) => (load.deleted || isEmpty(load) ? -1 : load.opened);
  loads.sort((a, b) => rank(b) - rank(a));

  const { campaign, logo } = readCampaign();
  const deck = read("deck", readDeck);
  const hasHome = loads.length > 0 && rank(loads[0]) >= 0;
  if (deck && hasHome) {
    loads[0] = { ...loads[0], deck: deck.deck, own: new Map([...loads[0].own, ...deck.own]) };
  } else if (deck) loads.unshift(deck);
  if ((campaign || logo) && loads.every((load) => load.deleted || isEmpty(load))) {
    const own = new Map([["campaign", storage.read("campaign")]]);
    loads.unshift({ own, opened: 0, deck: { cards: [], drafts: [] } });
  }
  return loads;
}

/** @type {(load: Load) => boolean} */
export const isEmpty = ({ game, typed, deck }) => !game && !typed && !deck;
