// The upgrade builder and its deck.

import { ask, askAll } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { addSettings } from "../shared/print-settings.js";
import { startBuilder } from "./builder.js";
import { Deck } from "./deck.js";
import { startDeckFiles } from "./deck-files.js";
import { startDeckList } from "./deck-list.js";

export async function start() {
  const [effects, constraints, starters] = await Promise.all([
    askAll("/v1/edgerunner/effects"),
    askAll("/v1/edgerunner/constraints"),
    ask("/v1/edgerunner/upgrades", { query: { limit: 1 } }),
    addSettings(byId("deck-settings"), "paper", "layout", "size", "theme"),
  ]);
  const deck = new Deck();
  const builder = startBuilder({ effects, constraints, sample: starters.items[0] }, deck);
  startDeckFiles(deck, startDeckList(deck, builder.edit));
}
