// The Print tab: the poster's size, what each download takes, and saving the game as a file.

import { request, summaryOf } from "../../shared/api.js";
import { campaign, withCampaign } from "../../shared/campaign.js";
import { requestSchemas } from "../../shared/catalog.js";
import { announce, byId, el, setAvailable } from "../../shared/dom.js";
import { fetchFile } from "../../shared/downloads.js";
import { follow } from "../../shared/follow.js";
import { addSettings, onSetting, settings } from "../../shared/print-settings.js";
import { showBeside, showProblems } from "../../shared/problems.js";
import { capitalised, counted } from "../../shared/words.js";
import * as storage from "../../store/storage.js";
import { table } from "../../table/table.js";
import { board, drawSoon, onDraw } from "../game/board.js";
import { decree } from "../game/edits.js";
import { isEmpty } from "../game/things.js";
import { layoutRequest } from "../map/layout.js";
import { sheet } from "../map/sheet.js";
import { button } from "../play/parts.js";
import { withComments } from "./comments.js";
import { asText, asYaml, fileName } from "./files.js";
import { typed } from "./text.js";

const MM = 72 / 25.4;

const evening = () => byId("poster-evening").value || undefined;

/** The size last chosen in this browser, which a new game takes. */
export const usualSize = () => storage.read("poster-size") || undefined;
const remember = () => storage.write("poster-size", board.game.size ?? "");

/** The layout's own request in another format, so that what prints is what is on the map. */
async function printed(more, stale) {
  const { json, query } = layoutRequest(board.game);
  const body = board.game.nodes.length ? { json } : { body: "" };
  const options = { ...body, query: { ...query, format: "pdf", evening: evening(), ...more }, stale };
  return request(...(await withCampaign("/v1/print/poster", options)));
}

const HANDOUT = { handout: true };
const pdf = (ending, more) => async (stale) => {
  const name = fileName(board.game, evening() ? `, evening ${evening()},${ending}` : ending);
  const reply = await printed(more, stale);
  return { blob: reply.blob, name, words: capitalised(summaryOf(reply)) };
};

const DOWNLOADS = {
  "poster-tiled": pdf(" poster, tiled.pdf", { tile: true }),
  "poster-whole": pdf(" poster.pdf"),
  "poster-handout": pdf(" handout.pdf", HANDOUT),
  "poster-chronicle": pdf(" chronicle.pdf", { chronicle: true }),
  "poster-handout-gm": pdf(" handout, GM only.pdf", { gm: true }),
  "poster-chronicle-gm": pdf(" chronicle, GM only.pdf", { chronicle: true, gm: true }),
  "save-yaml": async (stale) => ({
    name: fileName(board.game, ".yaml"),
    blob: await asYaml(board.game, stale),
  }),
  async "save-text"(stale) {
    const name = fileName(board.game, ".txt");
    const { text, left_out: leftOut } = await asText(board.game, stale);
    return { name, blob: new Blob([withComments(text, typed().text)]), words: leftOut.join(" ") };
  },
};

let offered;

/** What only a game with evenings or secrets can print. Other evenings put the choice back to today. */
function offerCampaign({ evenings, nodes }) {
  const key = JSON.stringify(evenings.map(({ id, title }) => [id, title]));
  if (key !== offered) {
    const earlier = evenings.slice(0, -1).map(({ title }, n) => `After evening ${n + 1}: ${title}`);
    byId("poster-evening").replaceChildren(
      new Option("As it is today", ""),
      ...["As it began", ...earlier].map((words, n) => new Option(words, n)).toReversed(),
    );
  }
  offered = key;
  const secret = nodes.some((node) => node.secret);
  byId("poster-when").hidden = !evenings.length;
  byId("poster-chronicle").hidden = !evenings.length || evening() === "0";
  byId("poster-handout-gm").hidden = !secret;
  byId("poster-chronicle-gm").hidden = !secret || byId("poster-chronicle").hidden;
}

export async function startPrint() {
  const [{ poster }] = await Promise.all([
    requestSchemas("api"),
    addSettings(byId("poster-settings"), "paper", "theme"),
  ]);
  const size = byId("poster-size");
  const { description, examples } = poster.properties.size;

  function resize(to) {
    const size = to || undefined;
    const sketch = (game) => ({ ...game, size });
    if (size !== board.game.size)
      decree("Changed the poster’s size.", { type: "set-size", size }, sketch);
    if (examples.includes(to)) remember();
  }
  byId("size-hint").textContent = description;
  byId("poster-sizes").append(
    ...examples
      .slice(0, 4)
      .toSorted()
      .toReversed()
      .map((name) => button(null, name.toUpperCase(), () => resize(name), { "data-size": name })),
  );
  size.addEventListener("change", () => resize(size.value.trim()));
  for (const name of ["paper", "theme"]) onSetting(name, drawSoon);
  campaign.watch(drawSoon);
  byId("poster-evening").addEventListener("change", drawSoon);
  for (const [id, make] of Object.entries(DOWNLOADS)) {
    const whole = (stale) => table.settled().then(() => make(stale));
    byId(id).addEventListener("click", () =>
      fetchFile(byId(id), byId("poster-outcome"), (problems) => problems, whole),
    );
  }

  // A handout's length is known only once it is made.
  const measure = follow({
    view: byId("poster-handout-takes"),
    load: (stale) => board.game.nodes.length > 0 && printed(HANDOUT, stale),
    show: (reply) =>
      announce(
        byId("poster-handout-takes"),
        reply ? capitalised(summaryOf(reply)) : "It needs a node.",
      ),
    fail: ([{ message }]) => announce(byId("poster-handout-takes"), message),
  });
  let [measured, proved] = [];

  onDraw(() => {
    if (board.tab !== "print") return;
    offerCampaign(board.game);
    const { layout, fresh, problems } = sheet;
    const { size: chosen = "" } = board.game;
    if (document.activeElement !== size) size.value = chosen;
    for (const chip of byId("poster-sizes").children)
      chip.ariaPressed = chip.dataset.size === (chosen || examples[0]);
    const ofSize = problems.filter(({ parameter }) => parameter === "size");
    const faults = layout.faults.map((message) => ({ message, severity: "advice" }));
    const refusal = board.refused.find(({ action }) => action.type === "set-size");
    showBeside(size, refusal ? [refusal.problem] : ofSize);
    showProblems(
      byId("poster-problems"),
      problems.length ? problems.filter((each) => !ofSize.includes(each)) : faults,
    );
    const known = fresh && !board.waiting.length && !problems.length;
    if (known && proved !== undefined && proved !== chosen) remember();
    if (known) proved = chosen;

    const paper = capitalised(settings("paper").paper);
    const [{ tiles }, [width, height]] = [
      layout,
      [layout.page.width, layout.page.height].map((side) => Math.round(side / MM)),
    ];
    const takes = (id, words) =>
      announce(
        byId(`${id}-takes`),
        known ? words : problems.length ? "It cannot be printed yet." : "Counting…",
      );
    takes("poster-whole", `One sheet of ${width} × ${height} mm, for a print shop.`);
    takes(
      "poster-tiled",
      tiles && [
        el("b", {}, `${counted(tiles.count, "sheet")} of ${paper}`),
        ` to trim and tape, ${tiles.across} across and ${tiles.down} down, and a page that shows how.`,
      ],
    );
    for (const id of ["poster-handout", "save-text", "save-yaml"])
      setAvailable(byId(id), !isEmpty(board.game));
    const key = JSON.stringify([layoutRequest(board.settled), campaign.value, evening()]);
    if (fresh && key !== measured) {
      measured = key;
      measure();
    }
  });
}
