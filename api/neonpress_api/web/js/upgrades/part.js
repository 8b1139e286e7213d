// The upgrade builder and its deck.

import { ask, askAll } from "../shared/api.js";
import { requestSchemas } from "../shared/catalog.js";
import { byId } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { addSettings, onSetting, settings } from "../shared/print-settings.js";
import { showProblems } from "../shared/problems.js";
import { undoBar } from "../store/undo-bar.js";
import { table } from "../table/table.js";
import { startAdding } from "./adding.js";
import { startBack } from "./back.js";
import { startBuilder } from "./builder.js";
import { startImport } from "./deck-import.js";
import { startDeckList } from "./deck-list.js";
import { startDeckPrint } from "./deck-print.js";
import { startDraftList } from "./draft-list.js";

export async function start() {
  await addSettings(byId("deck-settings"), "paper", "layout", "size", "theme");
  const [kinds, schemas] = await Promise.all([loadKinds(), requestSchemas("api")]);
  const builder = startBuilder(kinds);
  startAdding();
  startDraftList(builder.resume);
  startDeckPrint(startDeckList(builder.edit), builder.finish, schemas.cards.properties.copies.maximum);
  startBack();
  startImport(kinds, builder.setPicture);
  undoBar(byId("deck-undo"));
  table.watch(showRole);
  showRole();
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

/** A watcher only looks and prints, and the back is the GM's. */
function showRole() {
  const { role } = table.view;
  for (const id of ["builder", "importing"]) byId(id).hidden = role === "watcher";
  byId("back-field").hidden = role !== "gm";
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
