// The bounds and lists of a network, read from its schema, and the steps of Load.

import { ask, askAll } from "../../shared/api.js";

export const limits = {};

export async function learnLimits() {
  const [{ properties, $defs }, common, { $defs: fields }, steps] = await Promise.all([
    ask("/schemas/network.json"),
    ask("/schemas/common.json"),
    ask("/schemas/fields.json"),
    askAll("/v1/verge/steps"),
  ]);
  Object.assign(limits, {
    kinds: common.$defs.node_kind.enum,
    phases: common.$defs.phase.enum,
    steps,
    seats: properties.players.maxItems,
    title: properties.title.maxLength,
    description: properties.description.maxLength,
    name: fields.node.maxLength,
    note: $defs.node.properties.note.maxLength,
    secret: $defs.node.properties.secret.maxLength,
    verb: fields.verb.maxLength,
    marks: $defs.marks.maxLength,
    player: fields.player.maxLength,
    tokens: fields.tokens,
  });
}
