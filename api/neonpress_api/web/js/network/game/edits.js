// Everything that can be done to a game: its words, its actions, and a sketch to show meanwhile.
// A sketch only moves ink about. What is allowed, and what else follows, is the engine's to say.

import { same } from "../../shared/values.js";
import { table } from "../../table/table.js";
import { layoutOf } from "../map/layout.js";
import { board, moveOf, perform } from "./board.js";
import {
  called,
  edgeId,
  find,
  isEdge,
  keyed,
  nodeId,
  renamed,
  targetOf,
  touches,
  unplaced,
  withFields,
} from "./things.js";

const UNCOUNTED = { power: undefined, value: undefined };

const listOf = (thing) => (isEdge(thing) ? "edges" : "nodes");
const setting = (thing, fields) => (game) => withFields(game, listOf(thing), thing.id, fields);
const adding = (list, item) => (game) =>
  find(game, item.id) ? game : { ...game, [list]: [...game[list], item] };

export const marksOf = (thing) => thing.marks ?? "!";
export const decree = (words, action, sketch) => perform(words, action, { sketch });

/** The GM may always write. A player may when the rules give her a move of one of these types. */
export const mayWrite = (...types) => board.isGm || types.some(moveOf);
export const mayMark = (mark) => board.isGm || Boolean(moveOf("mark")?.choices.includes(mark));

/**
 * The move that a stroke of one of these types would be, or undefined if it is the GM's own writing.
 * In Load the table need not wait for each answer: the engine will say if a stroke was out of turn.
 */
export function turnFor(...types) {
  const open = types.map(moveOf).find(Boolean);
  const unforeseen = { type: types[0], example: {}, fields: {} };
  if (!board.isGm) return open ?? unforeseen;
  if (!isLoading() || board.current) return open;
  // With no server, the pen may have gone on round the table.
  return open && table.online ? open : unforeseen;
}

const isLoading = () => board.game.phase === "load" && board.game.turn && board.due.moves.length;

const done = (move, what) =>
  move?.example.by ? `${move.example.by} ${what}.` : `${what[0].toUpperCase()}${what.slice(1)}.`;

export function addNode(form, move) {
  const { name, kind, author, at: position } = form;
  const by = move ? move.example.by : author;
  const action = move
    ? { type: move.type, name, kind, by, at: position }
    : { type: "write-node", name, kind, author, at: position };
  const sketch = adding("nodes", { id: nodeId(name), name, kind, by, position });
  perform(done(move, `added “${name}”`), action, { sketch, form });
}

export function addEdge(form, move) {
  const { from, verb, to, author, permission } = form;
  const [edge, by] = [{ from, verb, to }, move ? move.example.by : author];
  const action = move
    ? { type: move.type, edge, by, permission }
    : { type: "write-edge", edge, author };
  const sketch = adding("edges", { id: edgeId(edge), ...edge, by });
  perform(done(move, `drew “${called(edge)}”`), action, { sketch, form });
}

export function addMark(thing, mark) {
  const move = turnFor("mark") ?? (isLoading() ? { example: {} } : undefined);
  const marks = marksOf(thing) + mark;
  const action = move ? { type: "mark", mark, by: move.example.by } : { type: "set-marks", marks };
  const sketch = setting(thing, { marks, ...UNCOUNTED });
  decree(
    done(move, `put a ${mark} on “${called(thing)}”`),
    { ...action, ...targetOf(thing) },
    sketch,
  );
}

export function setMarks(thing, marks) {
  const action = { type: "set-marks", ...targetOf(thing), marks };
  decree(
    `Set the marks of “${called(thing)}” to ${marks}`,
    action,
    setting(thing, { marks, ...UNCOUNTED }),
  );
}

/** Gives the thing's new id. */
export function rename(thing, name) {
  const sketch = isEdge(thing)
    ? setting(thing, { verb: name })
    : (game) => renamed(game, [[thing.name, name]]);
  const id = isEdge(thing) ? edgeId({ ...thing, verb: name }) : nodeId(name);
  const action = { type: "rename", ...targetOf(thing), name };
  const taken = find(board.game, id);
  decree(`Renamed “${thing.name ?? thing.verb}” as “${name}”.`, action, (game) =>
    taken ? game : keyed(sketch(game)),
  );
  return taken ? thing.id : id;
}

export function handOver(node, player) {
  const action = { type: "set-controller", node: node.name, player };
  decree(
    `Gave “${node.name}” to ${player ?? "the GM"}.`,
    action,
    setting(node, { controller: player }),
  );
}

export function erase(thing) {
  const stays = (each) => each.id !== thing.id && !(isEdge(each) && touches(each, thing.name));
  const sketch = (game) => ({
    ...game,
    nodes: game.nodes.filter(stays),
    edges: game.edges.filter(stays),
  });
  decree(`Erased “${called(thing)}”.`, { type: "erase", ...targetOf(thing) }, sketch);
}

/** For fields that no rule reads, such as a node's note. */
export function describe(thing, what, fields) {
  const action = { type: "edit-node", ...targetOf(thing), ...cleared(fields) };
  decree(`Changed the ${what} of “${called(thing)}”.`, action, setting(thing, fields));
}

/** In an edit, a field that is left out stays as it is. */
export const cleared = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, value ?? null]));

/** The log is on show, so its words do not say whose. */
export function setSecret(node, secret) {
  const action = { type: "set-secret", node: node.name, secret };
  decree("Changed a secret.", action, setting(node, { secret }));
}

/** `places` are pairs of a node and its new position. */
function place(words, places) {
  const positions = Object.fromEntries(places.map(([{ name }, position]) => [name, position]));
  const put = (game, [node, position]) => setting(node, { position })(game);
  decree(words, { type: "place", positions }, (game) => places.reduce(put, game));
}

export const move = (node, position) => place(`Moved “${node.name}”.`, [[node, position]]);

export async function tidy() {
  await table.settled();
  const { nodes } = await layoutOf(unplaced(board.settled), { seed: table.view.revision });
  const laid = board.game.nodes.filter(({ id }) => nodes.has(id));
  const places = laid.map((node) => [node, nodes.get(node.id).position]);
  if (places.length) place("Tidied the map.", places);
}

/** One of the moves on offer. It is dropped if play has gone on since it was offered. */
export function play(offer, fields = {}, words = offer.text) {
  const gist = ({ type, text, example }) => [type, text, example.by];
  if (!board.current || !board.due.moves.some((each) => same(gist(each), gist(offer)))) return false;
  const action = { ...offer.example, ...fields };
  decree(action.by ? `${action.by}: ${words}.` : `${words}.`, action);
  return true;
}
