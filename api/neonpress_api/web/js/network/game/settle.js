// Takes each waiting entry of a journal to the server, in order, and writes down the answer.
//
// A deed may have `actions` for the engine; without them its sketch is the edit, and is only checked.
// `tidy` is a seed to lay everything out afresh. A `proved` sketch has been checked, and may have `events`.

import { ApiError, ask } from "../../shared/api.js";
import { problemsOf } from "../../shared/problems.js";
import { apply, diff } from "../../store/patch.js";
import { layoutOf } from "../map/layout.js";
import { freePlace } from "../map/places.js";
import { answered, read, refused } from "./journal.js";
import { isEmpty, keepPlaces, keyed, plain, unplaced, withFields } from "./things.js";

// Steps that offer no choice are played through, but the table throws the dice and sees the result.
const PACE = { stop_at: ["roll", "apply"] };
const flights = new WeakMap();

export const overriding = (actions) =>
  actions.map(({ by, ...action }) => ({ ...action, override: true }));

/** Call at every change. `heard(id, next)` is told who is due after an entry, if the answer says. */
export async function settle(kept, heard) {
  const head = () => {
    const { done, waiting, settled } = kept.value ? read(kept.value) : { done: [], waiting: [] };
    return { entry: waiting[0], settled, key: waiting[0] && `${done.at(-1)?.id} ${waiting[0].id}` };
  };
  const { entry, settled, key } = head();
  if (flights.get(kept)?.key === key) return;
  flights.get(kept)?.wish.abort();
  const wish = new AbortController();
  flights.set(kept, { key, wish });
  if (!entry) return;
  const current = () => {
    kept.sync();
    return !wish.signal.aborted;
  };
  try {
    const { game, events, next } = await outcome(settled, entry, kept.value, wish.signal);
    if (next) heard(entry.id, next);
    if (current()) answered(kept, entry, diff(settled, game), events);
  } catch (error) {
    if (wish.signal.aborted) return;
    const [problem] = problemsOf(error);
    const mayOverride = await overridable(settled, entry.deed, problem, wish.signal);
    if (current()) refused(kept, entry, { problem, mayOverride });
  }
}

async function outcome(before, { deed, placing }, value, stale) {
  const sketched = keyed(apply(before, deed.sketch));
  let result = { game: sketched, events: deed.events };
  if (!placing && !deed.proved && !isEmpty(sketched)) {
    result =
      deed.actions && !isEmpty(before)
        ? await acted(before, deed, stale)
        : await checked(sketched, stale);
    result.game = keepPlaces(keepPlaces(result.game, sketched), before);
  }
  return { ...result, game: await placed(result.game, deed, value, stale) };
}

async function acted(game, { actions, seed }, stale) {
  const reply = await ask("/v1/verge/actions", {
    json: { game: plain(game), actions, seed, ...PACE },
    stale,
  });
  const events = reply.events.map(({ type, text, rule }) => ({ type, text, rule }));
  return { game: keyed(reply.game), events, next: reply.next };
}

export async function checked(game, stale) {
  const { nodes, edges, next } = await ask("/v1/verge/reports", {
    json: { game: plain(game) },
    stale,
  });
  return { game: keyed({ ...game, nodes, edges }), next };
}

/** Every node of a settled game has its place, which is why nothing moves by itself. */
async function placed(game, { tidy }, { seed }, stale) {
  if (!tidy && game.nodes.every((node) => node.position)) return game;
  try {
    const { nodes } = await layoutOf(tidy ? unplaced(game) : game, { seed: tidy ?? seed }, stale);
    return {
      ...game,
      nodes: game.nodes.map((node) => ({ ...node, position: nodes.get(node.id).position })),
    };
  } catch (error) {
    if (tidy || !(error instanceof ApiError)) throw error;
    const { size, ...usual } = game;
    if (size) return { ...(await placed(usual, {}, { seed }, stale)), size };
    // A game that cannot be printed can still be played.
    const place = (sofar, { id, position }) =>
      withFields(sofar, "nodes", id, { position: position ?? freePlace(sofar) });
    return game.nodes.reduce(place, game);
  }
}

/** Only the engine knows which refusals the GM may set aside, so it is asked. */
async function overridable(game, deed, { rule }, stale) {
  if (!rule || !deed.actions) return false;
  return acted(game, { ...deed, actions: overriding(deed.actions) }, stale).then(
    () => true,
    () => false,
  );
}
