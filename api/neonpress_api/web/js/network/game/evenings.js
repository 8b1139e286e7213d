// The engine records what each action changes. This is for the Text view's merge alone, which has
// two games and no action: it writes their difference into the record of the last evening.

import { same } from "../../store/patch.js";
import { edgeId, find, isEdge, targetOf, thingsOf, withFields } from "./things.js";

export function recorded(before, after) {
  const evening = after.evenings.at(-1);
  if (!evening || evening.id !== before.evenings.at(-1)?.id) return after;
  const found = [...seatChanges(before, after), ...sheetChanges(before, after)];
  // A seat must be there before it holds a node, and a node before it is played.
  const order = ({ type }) => ({ join: -1, character: 1, tokens: 1, leave: 2 })[type] ?? 0;
  const changes = found.sort((a, b) => order(a) - order(b)).reduce(added, evening.changes ?? []);
  return found.length ? withFields(after, "evenings", evening.id, { changes }) : after;
}

/** An evening tells only the last count of a purse, and one thing's marks as one change. */
function added(changes, change) {
  const about = ({ type, node, edge, player }) => [type, node, edge, player];
  const earlier =
    ["tokens", "marks"].includes(change.type) &&
    changes.findLast((each) => same(about(each), about(change)));
  if (!earlier) return [...changes, change];
  const rest = changes.filter((each) => each !== earlier);
  return earlier.was && earlier.was === change.marks
    ? rest
    : [...rest, { ...change, was: earlier.was }];
}

const needs = ({ from, to, character }, name) => name && [from, to, character].includes(name);

/** The seats, nodes and edges that a change takes with it, so that it can be undone. */
const swept = (game, goes) =>
  Object.fromEntries(
    ["players", "nodes", "edges"].map((list) => [
      list,
      game[list].filter(goes).map(({ id, power, value, ...item }) => item),
    ]),
  );

function* sheetChanges(before, after) {
  const names = new Map();
  for (const node of after.nodes.filter(({ id }) => !find(before, id))) {
    const old = before.nodes.find(
      ({ id, name }) => name === node.formerly?.at(-1) && !find(after, id),
    );
    if (old) names.set(node.name, old.name);
    if (old) yield { type: "rename", node: node.name, was: old.name };
  }
  const formerly = (name) => names.get(name) ?? name;
  const earlier = (thing) =>
    isEdge(thing)
      ? find(before, edgeId({ ...thing, from: formerly(thing.from), to: formerly(thing.to) }))
      : before.nodes.find(({ name }) => name === formerly(thing.name));
  const lasting = new Set(thingsOf(after).map(earlier));
  const lasts = (name) => lasting.has(before.nodes.find((node) => node.name === name));
  for (const thing of thingsOf(before).filter((each) => !lasting.has(each))) {
    if (!isEdge(thing) || (lasts(thing.from) && lasts(thing.to)))
      yield {
        type: "destroy",
        ...targetOf(thing),
        before: swept(before, (each) => each === thing || needs(each, thing.name)),
      };
  }
  for (const thing of thingsOf(after)) {
    const [old, { marks, controller }] = [earlier(thing), thing];
    if (!old) yield { type: isEdge(thing) ? "new-edge" : "new-node", ...targetOf(thing), marks };
    else if (old.marks !== marks)
      yield { type: "marks", ...targetOf(thing), marks, was: old.marks };
    if (old?.controller !== controller && !seatRenamed(before, after)) {
      yield { type: "control", node: thing.name, player: controller, was: old?.controller };
    }
  }
}

const seatOf = (game, name) => game.players.find((seat) => seat.name === name);
const seatRenamed = (before, after) =>
  before.players.length === after.players.length &&
  after.players.some(({ name }) => !seatOf(before, name));

function* seatChanges(before, after) {
  if (seatRenamed(before, after)) return;
  for (const { name: player, tokens, character } of after.players) {
    const old = seatOf(before, player);
    const renamed = after.nodes.some(
      ({ name, formerly }) => name === character && formerly?.includes(old?.character),
    );
    if (!old) yield { type: "join", player };
    if (character && character !== old?.character && !renamed)
      yield { type: "character", player, node: character, was: old?.character };
    if (tokens !== undefined && tokens !== old?.tokens) yield { type: "tokens", player, tokens, was: old?.tokens?.toString() };
  }
  for (const seat of before.players.filter(({ name }) => !seatOf(after, name))) {
    const hers = (each) => each === seat || [each.by, each.controller].includes(seat.name);
    yield { type: "leave", player: seat.name, before: swept(before, hers) };
  }
}
