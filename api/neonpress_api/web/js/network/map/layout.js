// The poster's own drawing of a game, from the server. The PDF is made from the very same one.

import { ask } from "../../shared/api.js";
import { campaign, withCampaign } from "../../shared/campaign.js";
import { settings } from "../../shared/print-settings.js";
import { plain } from "../game/things.js";

const MOST_REMEMBERED = 12;
const STAND_IN = { name: "Verge", position: { x: 0.5, y: 0.5 } };
const UNSEEN = ["step", "round", "opener", "options", "note", "secret", "story"];
const remembered = new Map();

/** An A1 sheet, to draw on until the server has answered. */
export const BARE = {
  page: { width: 2384, height: 1684 },
  area: { x: 32, y: 122, width: 2320, height: 1440 },
  drawing: [],
  seats: [],
  faults: [],
  nodes: new Map(),
  edges: new Map(),
  type: 30,
};

export function layoutRequest({ pending, lost, goals_settled, ...game }, seed) {
  return {
    json: plain(game),
    query: { format: "json", seed, ...settings("paper", "theme") },
  };
}

/** All that the poster shows. Every device asks for its own layout, so nothing else may cost one. */
export function layoutKey(game) {
  const { json, query } = layoutRequest(game);
  const shown = (key, value) => (UNSEEN.includes(key) ? undefined : value);
  return JSON.stringify([json, query, campaign.value], shown);
}

export const knownLayout = (key) => remembered.get(key);

/** `nodes` and `edges` are by id, `game` is what was drawn, and `type` a usual size of a verb. */
export async function layoutOf(game, { seed, stale }) {
  const [request, key] = [layoutRequest(game, seed), layoutKey(game)];
  // A poster needs a node. With one that is then left out, an empty sheet gets its title and seats.
  const json = game.nodes.length ? request.json : { ...request.json, nodes: [STAND_IN] };
  // Play goes on over the sketch, so a busy printer is no news.
  const options = { ...request, json, stale, quiet: true };
  const reply = await ask(...(await withCampaign("/v1/print/poster", options)));
  const byId = (list) =>
    new Map(game[list].map((thing, index) => [thing.id, { ...reply[list][index], thing }]));
  const sizeIn = (drawing) => Math.max(0, ...drawing.map(({ size }) => size ?? 0));
  const sizes = reply.edges.length
    ? reply.edges.map(({ label }) => sizeIn(label.drawing))
    : reply.nodes.map(({ drawing }) => 0.7 * sizeIn(drawing));
  const type = sizes.sort((a, b) => a - b)[sizes.length >> 1];
  const layout = { ...reply, game, type, nodes: byId("nodes"), edges: byId("edges") };
  remembered.set(key, layout);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value);
  return layout;
}
