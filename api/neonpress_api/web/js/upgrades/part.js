// The upgrade builder and its deck.

import { ask, askAll } from "../shared/api.js";
import { requestSchemas } from "../shared/catalog.js";
import { byId } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { addSettings, onSetting, settings } from "../shared/print-settings.js";
import { showProblems } from "../shared/problems.js";
import { undoBar } from "../store/undo-bar.js";
import { startBuilder } from "./builder.js";
import { deck } from "./deck.js";
import { startImport } from "./deck-import.js";
import { startDeckList } from "./deck-list.js";
import { startDeckPrint } from "./deck-print.js";
import { startDraftList } from "./draft-list.js";

export async function start() {
  await addSettings(byId("deck-settings"), "paper", "layout", "size", "theme");
  const [kinds, schemas] = await Promise.all([loadKinds(), requestSchemas("api")]);
  const drawDrafts = startDraftList((draft) => builder.resume(draft));
  const builder = startBuilder(kinds, drawDrafts);
  startDeckPrint(startDeckList(builder.edit), schemas.cards.properties.copies.maximum);
  startImport(kinds);
  undoBar(byId("deck-undo"), deck);
  const translate = follow({
    view: byId("menus"),
    load: loadKinds,
    show(translated) {
      Object.assign(kinds, translated);
      builder.translate();
    },
    fail: (problems) => showProblems(byId("card-problems"), problems),
  });
  onSetting("lang", () => translate(0));
}

async function loadKinds() {
  const query = settings();
  const [effects, constraints, starters] = await Promise.all([
    askAll("/v1/edgerunner/effects", query),
    askAll("/v1/edgerunner/constraints", query),
    ask("/v1/edgerunner/upgrades", { query: { ...query, limit: 1 } }),
  ]);
  return { effects, constraints, sample: starters.items[0] };
}
