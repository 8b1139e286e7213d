// The games that this browser keeps.

import { keep, keptNames, newId } from "../../store/store.js";
import { blank, enter, isWhole } from "./journal.js";
import { keyed } from "./things.js";

const PREFIX = "game.";

/** `size` is the last poster size chosen, and `deleted` the one game that can still be brought back. */
export const shelf = keep("games", {
  noun: "list of games",
  blank: {},
  valid: (value) => value.constructor === Object,
});

export const gameNamed = (name) => keep(name, { noun: "game", blank: null, valid: isWhole });

/** The most lately opened comes first. */
export function gameNames() {
  const opened = (name) => gameNamed(name).value.opened ?? 0;
  return keptNames(PREFIX)
    .filter((name) => gameNamed(name).value)
    .sort((a, b) => opened(b) - opened(a));
}

/** Gives its name. */
export function shelve(game) {
  const name = PREFIX + newId();
  gameNamed(name).change(null, blank);
  enter(gameNamed(name), null, { sketch: () => keyed({ size: shelf.value.size, ...game }) });
  return name;
}

export function discard(name, title) {
  if (shelf.value.deleted && !gameNamed(shelf.value.deleted.name).value)
    gameNamed(shelf.value.deleted.name).forget();
  gameNamed(name).change(`Deleted “${title}”.`, () => null);
  shelf.change(null, (value) => ({ ...value, deleted: { name, title } }));
}

/** The first release kept one network, as text. It becomes a game whose text has yet to be read. */
export function adoptFirstRelease() {
  const valid = ({ text, seed }) => typeof text === "string" && Number.isInteger(seed);
  const { text, seed } = keep("network", { blank: { text: "", seed: 0 }, valid }).value;
  if (!text.trim() || shelf.value.adopted) return;
  gameNamed(`${PREFIX}network`).change(
    null,
    (value) => value ?? { ...blank(), seed, typed: { text, read: "" } },
  );
  shelf.change(null, (value) => ({ ...value, adopted: true }));
}
