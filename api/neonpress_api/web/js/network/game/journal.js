// What is kept of a game: the game as it once stood, and a journal of what has been done since.
//
// An edit is one step of the store's history, which adds one entry. Until the server has answered,
// the entry holds a `deed`, with a sketch of its result to show meanwhile. The answer replaces that
// with a `patch` and events, and is no step. So an edit shows at once and is stored at once, and
// Undo takes it out whether or not it was answered, while Redo brings back the very same dice.

import { apply, diff } from "../../store/patch.js";
import { newId } from "../../store/store.js";
import { keyed } from "./things.js";

// Well past the reach of Undo.
const [MOST_ENTRIES, FOLDED] = [240, 30];
const OVERDUE_MS = 4000;
const folds = new WeakMap();

export const blank = () => ({
  base: keyed({}),
  journal: [],
  refused: [],
  typed: { text: "", read: "" },
});

export const isWhole = (value) =>
  value === null ||
  [value.base.nodes, value.base.edges, value.base.players, value.journal, value.refused].every(
    Array.isArray,
  );

export const isOverdue = ({ deed }) => Date.now() - deed?.time > OVERDUE_MS;

const stampOf = (entries, earlier = "") => entries.findLast((each) => !each.placing)?.id ?? earlier;

function after(before, entry) {
  if (folds.get(entry)?.before !== before) {
    folds.set(entry, { before, game: apply(before, entry.deed ? entry.deed.sketch : entry.patch) });
  }
  return folds.get(entry).game;
}

/**
 * `settled` is the game as the server last left it, and `game` has the sketches of what is `waiting`.
 * `stamp` and `latest` name those two states, and stay the same when nodes are only moved.
 */
export function read({ base, baseStamp, journal }) {
  const first = journal.findIndex((entry) => entry.deed);
  const done = first < 0 ? journal : journal.slice(0, first);
  const waiting = journal.slice(done.length);
  const settled = done.reduce(after, base);
  return {
    done,
    waiting,
    settled,
    game: waiting.reduce(after, settled),
    stamp: stampOf(done, baseStamp),
    latest: stampOf(journal, baseStamp),
  };
}

/** Where each node last stood, by its id, though it has since been removed. */
export function lastPlaces({ base, journal }) {
  const games = [base];
  for (const entry of journal) games.push(after(games.at(-1), entry));
  const placed = games.flatMap(({ nodes }) => nodes.filter((node) => node.position));
  return new Map(placed.map(({ id, position }) => [id, position]));
}

/**
 * `sketch(game)` gives the result as far as the page can tell. The rest of the deed is for settle.js.
 * With no `words`, it cannot be undone. Gives the entry's id.
 */
export function enter(kept, words, { sketch = (game) => game, placing, ...deed }) {
  const id = newId();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const add = (value) => {
    const { game } = read(value);
    const entry = {
      id,
      words,
      placing,
      deed: { seed, ...deed, time: Date.now(), sketch: diff(game, sketch(game)) },
    };
    return { ...value, journal: [...value.journal, entry] };
  };
  kept.change(words, add, { run: id });
  return id;
}

export function answered(kept, { id, words, placing }, patch, events) {
  kept.change(null, (value) => {
    const journal = value.journal.map((entry) =>
      entry.id === id ? { id, words, placing, patch, events } : entry,
    );
    if (journal.length <= MOST_ENTRIES || journal[FOLDED].deed) return { ...value, journal };
    return {
      ...value,
      base: journal.slice(0, FOLDED).reduce(after, value.base),
      baseStamp: stampOf(journal.slice(0, FOLDED), value.baseStamp),
      journal: journal.slice(FOLDED),
    };
  });
}

/** What was refused leaves the history, and is kept with the reason until the user has seen to it. */
export function refused(kept, entry, reason) {
  kept.retract(entry.id);
  kept.change(null, (value) => ({
    ...value,
    journal: value.journal.filter(({ id }) => id !== entry.id),
    refused: [
      ...value.refused.filter(({ id }) => id !== entry.id),
      { ...entry, ...reason, late: isOverdue(entry) },
    ],
  }));
}
