// The upgrade builder and its deck.

import { ask, askAll } from "../shared/api.js";
import { requestSchemas } from "../shared/catalog.js";
import { byId } from "../shared/dom.js";
import { addSettings } from "../shared/print-settings.js";
import { undoBar } from "../store/undo-bar.js";
import { startBuilder } from "./builder.js";
import { deck } from "./deck.js";
import { startImport } from "./deck-import.js";
import { startDeckList } from "./deck-list.js";
import { startDeckPrint } from "./deck-print.js";
import { startDraftList } from "./draft-list.js";

export async function start() {
  const [effects, constraints, starters, schemas] = await Promise.all([
    askAll("/v1/edgerunner/effects"),
    askAll("/v1/edgerunner/constraints"),
    ask("/v1/edgerunner/upgrades", { query: { limit: 1 } }),
    requestSchemas("api"),
    addSettings(byId("deck-settings"), "paper", "layout", "size", "theme"),
  ]);
  const drawDrafts = startDraftList((draft) => builder.resume(draft));
  const builder = startBuilder({ effects, constraints, sample: starters.items[0] }, drawDrafts);
  startDeckPrint(startDeckList(builder.edit), schemas.cards.properties.copies.maximum);
  startImport(effects);
  undoBar(byId("deck-undo"), deck);
}
