// A game as the board holds it: the API's own form, with an id on each item so that patches merge.

const LISTS = {
  players: ({ name }) => name,
  nodes: ({ name }) => nodeId(name),
  edges: (edge) => edgeId(edge),
  evenings: (_, index) => index,
};

export const nodeId = (name) => `node ${name}`;
export const edgeId = ({ from, verb, to }) => `edge ${from}\t${verb}\t${to}`;
export const isEdge = (thing) => "verb" in thing;
export const sentenceOf = ({ from, verb, to }) => ({ from, verb, to });
export const called = (thing) =>
  isEdge(thing) ? `${thing.from} ${thing.verb} ${thing.to}` : thing.name;
export const titleOf = (game) => game.title ?? "Untitled game";
export const isEmpty = (game) => !game.nodes.length && !game.players.length;

/** How a request names a node or an edge, and the id of what it names. */
export const targetOf = (thing) =>
  isEdge(thing) ? { edge: sentenceOf(thing) } : { node: thing.name };
export const idOf = ({ node, edge }) => (node ? nodeId(node) : edgeId(edge));

export const thingsOf = (game) => [...game.nodes, ...game.edges];
export const find = (game, id) => thingsOf(game).find((thing) => thing.id === id);
export const onlyIn = (game, other) => game.nodes.filter(({ id }) => !find(other, id));
export const touches = (edge, name) => edge.from === name || edge.to === name;
export const playerOf = (game, node) => game.players.find((seat) => seat.character === node.name);

/** Who has a node, in words; nothing if it is the GM's. */
export function holding(game, node) {
  const player = playerOf(game, node);
  return player ? `Played by ${player.name}` : node.controller && `Held by ${node.controller}`;
}

export function keyed({ format, summary, ...game }) {
  for (const [list, id] of Object.entries(LISTS)) {
    game[list] = (game[list] ?? []).map((item, index) => ({ ...item, id: id(item, index) }));
  }
  return game;
}

/** Fit to send. */
export function plain(game) {
  const bare = (list) =>
    game[list].length ? game[list].map(({ id, ...item }) => item) : undefined;
  return { ...game, ...Object.fromEntries(Object.keys(LISTS).map((list) => [list, bare(list)])) };
}

/** The record of evenings holds the nodes that were destroyed, so it loses the field too. */
const withoutField = (field) => (game) => ({
  ...game,
  nodes: game.nodes.map(({ [field]: _, ...node }) => node),
  evenings: JSON.parse(JSON.stringify(game.evenings, (key, v) => (key === field ? undefined : v))),
});

export const unplaced = withoutField("position");

export const withoutSecrets = withoutField("secret");

/** The game with new fields on one item of a list. */
export function withFields(game, list, id, fields) {
  return {
    ...game,
    [list]: game[list].map((item) => (item.id === id ? { ...item, ...fields } : item)),
  };
}

/** The game with nodes under new names. Each pair is an old name and a new one. */
export function renamed(game, pairs) {
  const names = new Map(pairs);
  const swap = (name) => names.get(name) ?? name;
  return keyed({
    ...game,
    players: game.players.map((seat) => ({ ...seat, character: swap(seat.character) })),
    nodes: game.nodes.map((node) => ({ ...node, name: swap(node.name) })),
    edges: game.edges.map((edge) => ({ ...edge, from: swap(edge.from), to: swap(edge.to) })),
  });
}

/** A node with no place takes that of the earlier node that it is: by name, or as the only change. */
export function keepPlaces(game, earlier) {
  const [gone, fresh] = [onlyIn(earlier, game), onlyIn(game, earlier)];
  const was = (node) =>
    find(earlier, node.id) ??
    gone.find(({ name }) => node.formerly?.includes(name)) ??
    (gone.length === 1 && fresh.length === 1 ? gone[0] : {});
  return {
    ...game,
    nodes: game.nodes.map((node) => ({ ...node, position: node.position ?? was(node).position })),
  };
}
