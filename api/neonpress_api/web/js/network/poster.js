// The poster: its preview, its size and its downloads.

import { request, summaryOf } from "../shared/api.js";
import { requestSchemas } from "../shared/catalog.js";
import { byId, el } from "../shared/dom.js";
import { download } from "../shared/downloads.js";
import { follow } from "../shared/follow.js";
import { preview } from "../shared/preview.js";
import { addSettings, onSetting, settings } from "../shared/print-settings.js";
import { showProblems } from "../shared/problems.js";

export const FILE_NAME = "network.txt";
const PATH = "/v1/print/poster";
const TYPING_PAUSE_MS = 600;

/**
 * `network()` gives {text, seed}, and `showInBox` takes the problems that lie in the text.
 * Gives {hold, draw, suspend}: for text that has changed, has proved good, and has proved bad.
 */
export async function startPoster(network, showInBox) {
  const [schemas] = await Promise.all([
    requestSchemas("api"),
    addSettings(byId("poster-settings"), "paper", "theme"),
  ]);
  const size = sizeField(schemas.poster.properties.size);
  const figure = preview(byId("poster"));
  const problemBox = byId("poster-problems");
  let state = "held";

  function job(query) {
    const { text, seed } = network();
    const chosen = { size: size.value.trim(), seed, ...settings("paper", "theme") };
    return { body: text, query: { name: FILE_NAME, ...chosen, ...query } };
  }

  /** Show what belongs to the size or to a line there, and give back the rest. */
  function place(problems) {
    const ofSize = problems.filter(({ parameter }) => parameter === "size");
    const ofLines = problems.filter(({ line }) => line);
    showProblems(byId("size-problems"), ofSize, { field: size });
    if (ofLines.length) showInBox(ofLines);
    const rest = problems.filter((each) => !ofSize.includes(each) && !ofLines.includes(each));
    return ofLines.length ? [...rest, { message: "Mend the lines named under the box." }] : rest;
  }

  const refresh = follow({
    view: byId("poster"),
    load(stale) {
      return state === "good" && request(PATH, { ...job({ format: "svg" }), stale });
    },
    show(reply) {
      showProblems(problemBox, reply ? place([]) : []);
      if (reply) figure.show(reply.blob, `Poster: ${summaryOf(reply)}`, summaryOf(reply));
      if (state === "bad") figure.outdate("The poster will follow once the network can be read.");
    },
    fail(problems) {
      figure.outdate("This poster cannot be drawn.");
      showProblems(problemBox, place(problems));
    },
  });

  function offer(id, path, options) {
    const button = byId(id);
    const onclick = () => download(button, byId("poster-outcome"), path, options(), place);
    button.addEventListener("click", onclick);
  }

  offer("poster-whole", PATH, () => job());
  offer("poster-tiled", PATH, () => job({ tile: true }));
  offer("poster-handout", PATH, () => job({ handout: true, size: undefined }));
  offer("network-yaml", "/v1/files", () => ({
    body: network().text,
    query: { name: FILE_NAME, kind: "network", format: "yaml" },
  }));
  size.addEventListener("input", () => refresh(TYPING_PAUSE_MS));
  onSetting("theme", () => refresh(0));
  byId("zoom").addEventListener("click", toggleZoom);

  const becoming = (next) => () => {
    state = next;
    if (next === "held") showProblems(byId("poster-outcome"), []);
    refresh(0);
  };
  return { hold: becoming("held"), draw: becoming("good"), suspend: becoming("bad") };
}

function sizeField({ description, examples = [] }) {
  byId("size-hint").textContent = description;
  byId("poster-sizes").append(...examples.map((value) => el("option", { value })));
  return byId("poster-size");
}

function toggleZoom({ currentTarget: button }) {
  const picture = byId("poster").querySelector(".picture");
  const zoomed = picture.classList.toggle("zoomed");
  button.textContent = zoomed ? "Zoom out" : "Zoom in";
  // In the tab order only while the arrow keys have something to scroll.
  picture.tabIndex = zoomed ? 0 : -1;
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = picture;
  picture.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
}
