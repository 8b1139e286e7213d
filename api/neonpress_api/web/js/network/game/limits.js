// The bounds and lists of a network, read from its schema.

import { ask } from "../../shared/api.js";

export const limits = {};

export async function learnLimits() {
  const [{ properties, $defs }, common] = await Promise.all([
    ask("/schemas/network.json"),
    ask("/schemas/common.json"),
  ]);
  const [node, edge, player] = [$defs.node, $defs.edge, $defs.player].map(
    (each) => each.properties,
  );
  Object.assign(limits, {
    kinds: common.$defs.node_kind.enum,
    phases: common.$defs.phase.enum,
    seats: properties.players.maxItems,
    title: properties.title.maxLength,
    description: properties.description.maxLength,
    name: node.name.maxLength,
    note: node.note.maxLength,
    verb: edge.verb.maxLength,
    marks: $defs.marks.maxLength,
    player: player.name.maxLength,
    tokens: player.tokens,
  });
}
