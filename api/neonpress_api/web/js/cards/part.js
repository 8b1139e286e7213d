// Cards of any kind, shown as their kind and their rows are edited.

import { askAll, request } from "../shared/api.js";
import { campaign, withCampaign } from "../shared/campaign.js";
import { requestSchemas } from "../shared/catalog.js";
import { announce, byId, el, save, setAvailable } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { follow } from "../shared/follow.js";
import { preview } from "../shared/preview.js";
import { addSettings, labelOf, onSetting, settings } from "../shared/print-settings.js";
import { showProblems } from "../shared/problems.js";
import { counted } from "../shared/words.js";
import { asked, current, draft, files, keep, take } from "./work.js";

const PATH = "/v1/print/cards";
const DPI = 200;

/** @type {(name: string) => any} */
const the = (name) => byId(`own-${name}`);

const sides = { front: preview(the("front")), back: preview(the("back")) };
/** @type {import("./work.js").Kind[]} */
let kinds = [];
let [number, count] = [1, 1];

/** @type {(side: string, stale: AbortSignal) => ReturnType<typeof request>} */
async function picture(side, stale) {
  const query = { ...settings("theme", "size"), format: "png", dpi: DPI, card: number, side };
  const [path, options] = await withCampaign(PATH, { ...asked(kinds, query), stale });
  return request(path, options);
}

/** @param {AbortSignal} stale */
async function load(stale) {
  const front = await picture("face", stale).catch((error) => {
    // The rows may have become fewer.
    if (error.problems?.[0].parameter !== "card" || number === 1) throw error;
    number = 1;
    return picture("face", stale);
  });
  return { front, back: await picture("back", stale) };
}

/** The kind's faults go under its text. Gives back the others. @param {any[]} problems */
function placed(problems) {
  const place = (/** @type {any} */ { line }) => line && `Line ${line}:`;
  const ofKind = problems.filter(({ file }) => file === "kinds");
  showProblems(the("source-problems"), ofKind, { field: the("source"), place });
  return problems
    .filter((each) => !ofKind.includes(each))
    .map((each) => (each.line ? { ...each, message: `Row ${each.line}: ${each.message}` } : each));
}

const refresh = follow({
  view: the("sides"),
  load,
  show(/** @type {Awaited<ReturnType<typeof load>>} */ { front, back }) {
    count = Number(front.headers.get("Neonpress-Cards"));
    sides.front.show(front.blob, `The front of card ${number}`, "Front");
    sides.back.show(back.blob, `The back of card ${number}`, "Back");
    showProblems(the("problems"), placed([]));
    drawPager();
  },
  fail(/** @type {any[]} */ problems) {
    for (const each of Object.values(sides)) each.outdate("Not up to date");
    showProblems(the("problems"), placed(problems));
  },
});

function drawPager() {
  announce(the("place"), `Card ${number} of ${count}`);
  setAvailable(the("before"), number > 1);
  setAvailable(the("after"), number < count);
}

/** @param {number} [delay] */
function draw(delay = 0) {
  const { kind, rows, source } = current(kinds);
  for (const [name, value] of Object.entries({ kind: kind.id, rows, source }))
    if (the(name).value !== value) the(name).value = value;
  the("editing").hidden = !kind.source;
  the("typed").hidden = Boolean(files.sheet);
  the("forget").hidden = !files.sheet;
  const chosen = [
    files.sheet?.name,
    files.pictures.size && counted(files.pictures.size, "picture"),
  ];
  announce(the("chosen"), chosen.some(Boolean) && `Using ${chosen.filter(Boolean).join(" and ")}.`);
  if (!byId("part-cards").hidden) refresh(delay);
}

/** @type {(name: string, event: string, change: (value: string) => unknown, delay?: number) => void} */
const on = (name, event, change, delay) =>
  the(name).addEventListener(event, async () => {
    await change(the(name).value);
    draw(delay);
  });

function listen() {
  const typing = 400;
  on("kind", "change", (id) => keep({ id }));
  // An emptied text goes back to the kind's own, once it is left.
  on("rows", "input", (rows) => keep({ rows }), typing);
  on("rows", "change", (rows) => rows.trim() || keep({ rows: undefined }));
  /** @param {string} [text] */
  const edit = (text) =>
    keep({ sources: { ...draft.value?.sources, [current(kinds).kind.id]: text } });
  on("source", "input", edit, typing);
  on("source", "change", (text) => text.trim() || edit());
  on("file", "change", async () => {
    await take([...the("file").files]);
    the("file").value = "";
  });
  on("forget", "click", () => {
    files.sheet = undefined;
    the("choose").focus();
  });
  for (const [name, by] of Object.entries({ before: -1, after: 1 }))
    on(name, "click", () => {
      number += by;
      drawPager();
    });
  the("choose").addEventListener("click", () => the("file").click());
  the("pack").addEventListener("click", () => {
    const { kind, source } = current(kinds);
    save(new Blob([source], { type: "application/yaml" }), `${kind.id}-kind.yaml`);
  });
  the("pdf").addEventListener("click", () => {
    // The page's usual layout has no backs, which would lose a deck's answers.
    const layout = the("layout").value;
    const options = asked(kinds, { ...settings("paper", "theme", "size"), layout });
    download(the("pdf"), the("outcome"), PATH, options, placed);
  });
}

async function loadKinds() {
  kinds = await askAll("/v1/card-kinds", settings());
  the("kind").replaceChildren(...kinds.map(({ id, title }) => el("option", { value: id }, title)));
  draw();
}

export async function start() {
  await addSettings(the("settings"), "paper", "theme", "size");
  /** @type {string[]} */
  const layouts = (await requestSchemas("api")).cards.properties.layout.enum;
  the("layout").append(...layouts.map((value) => el("option", { value }, labelOf(value))));
  await loadKinds();
  listen();
  onSetting("lang", loadKinds);
  for (const name of ["theme", "size"]) onSetting(name, () => draw());
  campaign.watch(() => draw());
  draft.watch(() => draw());
  return () => draw();
}
