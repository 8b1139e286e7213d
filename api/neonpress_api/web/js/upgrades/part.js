// The upgrade builder and its deck.

import { ask, askAll } from "../shared/api.js";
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
  const [effects, constraints, starters] = await Promise.all([
    askAll("/v1/edgerunner/effects"),
    askAll("/v1/edgerunner/constraints"),
    ask("/v1/edgerunner/upgrades", { query: { limit: 1 } }),
    addSettings(byId("deck-settings"), "paper", "layout", "size", "theme"),
  ]);
  const opened = startDraftList((draft) => builder.resume(draft));
  const builder = startBuilder({ effects, constraints, sample: starters.items[0] }, opened);
  startDeckPrint(startDeckList(builder.edit));
  startImport();
  undoBar(byId("deck-undo"), deck);
}
