// The crew on paper and in files, and the ready crew.

import { ApiError, ask, summaryOf } from "../shared/api.js";
import { announce, byId, el } from "../shared/dom.js";
import { fetchFile } from "../shared/downloads.js";
import { addSettings, settings } from "../shared/print-settings.js";
import { problemNodes, problemsOf } from "../shared/problems.js";
import { working } from "../shared/taps.js";
import { counted } from "../shared/words.js";
import { table } from "../table/table.js";
import { button } from "../table/views/rows.js";
import { bringIn } from "./import.js";
import { actions, hint, show } from "./parts.js";
import { act, characters, isReferee, plays, sheetOf } from "./people.js";

/** @import {Character} from "./people.js" */

/**
 * @param {string} id The button's.
 * @param {string} words
 * @param {HTMLElement} outcome
 * @param {{path: string, name: string, query?: () => object, after?: () => unknown}} file
 */
function download(id, words, outcome, { path, name, query, after }) {
  /** @param {AbortSignal} stale */
  async function make(stale) {
    await table.settled();
    const reply = await table.request(path, { query: { ...query?.() }, stale });
    after?.();
    return { blob: reply.blob, name, words: summaryOf(reply) };
  }
  return button(
    words,
    (self) => fetchFile(self, outcome, (/** @type {object[]} */ all) => all, make),
    { id },
  );
}

const forPaper = () => settings("paper", "theme");
const forCards = () => settings("paper", "theme", "layout", "size");

/** @type {(box: HTMLElement, outcome: HTMLElement, who?: Character) => void} Hers, or everyone's. */
export function drawPrinting(box, outcome, who) {
  const some = who ? [who] : characters();
  const stale = some.filter(({ id }) => plays(id)).flatMap(({ id }) => sheetOf(id)?.to_print ?? []);
  const hasCards = some.some(({ kind, upgrades }) => kind || upgrades?.length);
  const secrets = !who && some.some(({ secret }) => secret);
  const whole = who ? plays(who.id) : isReferee();
  show(box, [who?.id, who?.name, some.length > 0, stale, hasCards, secrets, whole], () => {
    const whose = { character: who?.id };
    const printed = () => whole && act("Printed the cards.", { type: "mark-printed", ...whose });
    /** @type {(id: string, words: string, more?: object) => HTMLElement} */
    const sheets = (id, words, more) =>
      download(`${box.id}-${id}`, words, outcome, {
        path: "/print/sheets",
        name: `${who?.name ?? id}.pdf`,
        query: () => ({ ...forPaper(), ...whose, ...more }),
      });
    /** @type {(id: string, words: string, changed?: true) => HTMLElement} */
    const cards = (id, words, changed) =>
      download(`${box.id}-${id}`, words, outcome, {
        path: "/print/crew-cards",
        name: "cards.pdf",
        query: () => ({ ...forCards(), ...whose, changed }),
        after: printed,
      });
    const due = whole && stale.length > 0;
    return (
      some.length > 0 && [
        due && hint(`New or changed since the cards were last downloaded: ${stale.join("; ")}.`),
        actions(
          !who?.kind &&
            sheets("sheets", who ? "Download the sheet" : "Download the sheets", {
              referee: !who && isReferee(),
            }),
          secrets && sheets("secrets", "With the secrets", { gm: true }),
          due && cards("changed", `Download ${counted(stale.length, "changed card")}`, true),
          hasCards && cards("cards", "Download all cards"),
          !who &&
            download(`${box.id}-yaml`, "Export as YAML", outcome, {
              path: "/crew",
              name: "characters.yaml",
            }),
        ),
      ]
    );
  });
}

/** @type {(control: HTMLElement, take: () => Promise<object[]>) => Promise<void>} */
const reporting = (control, take) =>
  working(control, async () => {
    const said = await take().catch(problemsOf);
    /** @param {any} problem */
    const place = ({ line }) => line && `Line ${line}:`;
    announce(byId("crew-brought"), problemNodes(said, place));
  });

/** @param {File} file */
async function importFile(file) {
  const query = { name: file.name, ...settings() };
  const { content, warnings } = await ask("/v1/files", { body: await file.arrayBuffer(), query });
  if (!content.characters) throw new ApiError([{ message: `${file.name} holds no characters.` }]);
  return [await bringIn(content.characters, file.name), ...warnings];
}

export async function startFiles() {
  await addSettings(byId("crew-settings"), "paper", "theme", "layout", "size");
  const chooser = byId("crew-file");
  byId("crew-import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    if (chooser.files[0]) await reporting(byId("crew-import"), () => importFile(chooser.files[0]));
    chooser.value = "";
  });
  const ready = () => ask("/v1/edgerunner/crew", { query: settings() });
  byId("crew-ready").addEventListener("toggle", async () => {
    const { title, job } = await ready();
    const paragraphs = job.split(/\n+/).map((/** @type {string} */ each) => el("p", {}, each));
    announce(byId("crew-job"), el("p", {}, el("b", {}, title)), paragraphs);
  });
  byId("crew-take").addEventListener("click", () =>
    reporting(byId("crew-take"), async () => [
      await bringIn((await ready()).characters, "the ready crew"),
    ]),
  );
}
