// Edgerunner's characters: everyone at #crew, a sheet at #crew/ID, and its making at #crew/ID/edit.

import { ask, askAll } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { onSetting, settings } from "../shared/print-settings.js";
import { undoBar } from "../store/undo-bar.js";
import { table } from "../table/table.js";
import { startLog } from "../table/views/log.js";
import { drawEditor, startEditor } from "./editor.js";
import { drawPrinting, startFiles } from "./files.js";
import { draw, drawSoon, onDraw, show } from "./parts.js";
import { characters, findCharacter, plays } from "./people.js";
import { dropRoll } from "./rolling.js";
import { drawRoster, sceneNow, startRoster } from "./roster.js";
import { drawSheet } from "./sheet.js";

const MOST_LOGGED = 6;

/** A file names a skill in English, whatever language it is shown in. */
async function loadSkills() {
  const [saved, shown] = await Promise.all(
    [{ lang: "en" }, settings()].map((query) => askAll("/v1/edgerunner/skills", query)),
  );
  const names = new Map(shown.map((/** @type {any} */ { id, name }) => [id, name]));
  /** @type {import("./editor.js").Skill[]} */
  const all = saved.map((/** @type {any} */ { id, name, group }) => ({
    id,
    group,
    value: name,
    label: names.get(id) ?? name,
  }));
  return all.sort((a, b) => a.label.localeCompare(b.label));
}

export async function start() {
  await startFiles();
  let [skills, { $defs }] = await Promise.all([loadSkills(), ask("/schemas/characters.json")]);
  const fields = $defs.character.properties;
  let [id, mode] = ["", ""];
  startRoster(fields.kind.enum);
  startEditor(fields);
  undoBar(byId("crew-undo"));
  startLog(byId("crew-log"), { most: MOST_LOGGED });

  onDraw(() => {
    if (byId("part-crew").hidden) return;
    const who = findCharacter(id);
    const view = who ? (mode === "edit" && plays(id) ? "make" : "sheet") : "all";
    for (const each of ["all", "sheet", "make"]) byId(`crew-${each}`).hidden = each !== view;
    byId("part-crew").dataset.showing = view;
    const names = characters().map(({ name }) => name);
    show(byId("crew-scene"), [table.view.scene, names, table.view.role], () =>
      sceneNow().filter(Boolean),
    );
    if (!who) {
      drawRoster();
      drawPrinting(byId("crew-print"), byId("crew-outcome"));
    } else if (view === "make") drawEditor(who, skills);
    else {
      drawSheet(who, skills);
      drawPrinting(byId("sheet-print"), byId("sheet-outcome"), who);
    }
  });
  table.watch(drawSoon);
  onSetting("lang", async () => {
    skills = await loadSkills();
    drawSoon();
  });
  return (/** @type {string} */ rest) => {
    [id, mode] = rest.split("/");
    dropRoll();
    draw();
    if (id)
      byId(mode ? "crew-make" : "crew-sheet")
        .querySelector("h2")
        ?.focus({ preventScroll: true });
  };
}
