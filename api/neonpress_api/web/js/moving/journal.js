// A game of version 2: how it once stood, and a journal of patches made since.

import { apply } from "../store/patch.js";
import { isBlank } from "./fields.js";

/** @type {Record<string, (item: any, index: number) => unknown>} */
const IDS = {
  players: ({ name }) => name,
  nodes: ({ name }) => `node ${name}`,
  edges: ({ from, verb, to }) => `edge ${from}\t${verb}\t${to}`,
  evenings: (_, index) => index,
};

/** @type {(game: any, change: (list: any[], name: string) => unknown) => any} */
const withLists = (game, change) => ({
  ...game,
  ...Object.fromEntries(Object.keys(IDS).map((name) => [name, change(game[name] ?? [], name)])),
});

/** @type {(game: any) => any} As the API takes it. */
const plain = (game) =>
  withLists(game, (list) => (list.length ? list.map(({ id, ...item }) => item) : undefined));

/** @type {(game: any) => any} As patches expect it. */
const keyed = (game) =>
  withLists(game, (list, name) => list.map((item, at) => ({ ...item, id: IDS[name](item, at) })));

/**
 * The game as the server last left it, and the entries that it never answered.
 * @param {{base: any, journal: any[], size?: string}} stored
 */
export function readJournal({ base, journal, size }) {
  const first = journal.findIndex(({ deed }) => deed);
  const done = first < 0 ? journal : journal.slice(0, first);
  const game = done.reduce((sofar, { patch }) => apply(sofar, patch), base);
  return { game: plain({ size, ...game }), unanswered: journal.slice(done.length) };
}

/**
 * The requests that do to a table's game what an unanswered entry would have done.
 * @param {{deed: any, placing?: boolean}} entry
 * @param {any} game
 * @returns {object[]}
 */
export function requestsFor({ deed, placing }, game) {
  if (deed.actions && !isBlank(game)) {
    const position = deed.form?.at;
    return deed.actions.map((/** @type {any} */ { by, ...action }) => ({
      action,
      for: by,
      position,
    }));
  }
  // Tidy has no sketch, and changes nothing that was written.
  if (!deed.sketch) return [];
  const sketched = plain(apply(keyed(game), deed.sketch));
  if (!placing) return [{ action: { type: "set-game", game: sketched } }];
  const places = sketched.nodes.map((/** @type {any} */ { name, position }) => [name, position]);
  return [{ action: { type: "place", positions: Object.fromEntries(places) } }];
}
