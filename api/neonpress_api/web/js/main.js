// Shows the part that the address names, and starts each part on its first visit.

import { startCalls } from "./crew/calls.js";
import { request } from "./shared/api.js";
import { kit } from "./shared/catalog.js";
import { isWaiting } from "./shared/connection.js";
import { byId, el } from "./shared/dom.js";
import { problemNodes, problemsOf } from "./shared/problems.js";
import { guardTaps } from "./shared/taps.js";
import { sweepLarge } from "./store/large.js";
import { allNames } from "./store/storage.js";
import { startNotices } from "./table/notices.js";
import { startBadge } from "./table/views/badge.js";

// The names that versions 1 and 2 of the storage used, and what was set aside of them.
const EARLIER = /^(deck|games?|network|dice|campaign|print)\b|\.unreadable$/;
const MOVING_MS = 8000;

const links = [...byId("parts").querySelectorAll("a")];
const names = [...links.map((link) => link.hash.slice(1)), "cards", "join", "tv"];
const started = new Map();
let visits = 0;

/** The parts wait a little for the table that was last worked on. The others follow meanwhile. */
const movedIn =
  allNames().some((name) => EARLIER.test(name)) &&
  new Promise((resolve) => {
    setTimeout(resolve, MOVING_MS);
    import("./moving/move.js").then(({ moveIn }) => moveIn(resolve)).finally(resolve);
  });

/** A part's `start` may give a function that is called at each visit, with the address's rest. */
function start(name) {
  if (!started.has(name)) {
    started.set(
      name,
      import(`./${name}/part.js`).then((part) => part.start(), reloadOnceBack),
    );
  }
  return started.get(name);
}

/** A browser never asks again for a module that it failed to fetch, so it takes a reload. */
async function reloadOnceBack(error) {
  const answers = () =>
    fetch("/health", { cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    );
  if (!isWaiting() && (await answers())) throw error;
  await request("/health");
  location.reload();
  await new Promise(() => {});
}

async function visit() {
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const first = visits === 0;
  const name = names.includes(asked) ? asked : names[0];
  const thisVisit = ++visits;
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  for (const other of names) if (other !== name) byId(`part-${other}`).hidden = true;
  byId("starting").replaceChildren(started.has(name) ? "" : el("p", { class: "hint" }, "Loading…"));
  try {
    await movedIn;
    const onVisit = await start(name);
    if (thisVisit !== visits) return;
    reveal(byId(`part-${name}`), !first);
    onVisit?.(rest.join("/"));
  } catch (error) {
    if (thisVisit === visits) offerReload(error);
  }
}

function reveal(section, takeFocus) {
  const heading = section.querySelector("h1");
  byId("starting").replaceChildren();
  section.hidden = false;
  document.title = `${heading.textContent} · Neonpress`;
  if (takeFocus) {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function offerReload(error) {
  const again = el("button", { type: "button", onclick: () => location.reload() }, "Try again");
  byId("starting").replaceChildren(...problemNodes(problemsOf(error)), again);
}

async function showCredits() {
  const { credits } = await kit();
  byId("credits").textContent = credits.map((credit) => credit.line).join(" ");
}

// Following the link would change the address, which names the part on show.
byId("skip").addEventListener("click", (event) => {
  event.preventDefault();
  byId("main").focus();
});
addEventListener("hashchange", visit);
// Only to find out whether it matters, and to say so before the next tap.
addEventListener("offline", () => request("/health").catch(() => {}));
guardTaps();
startNotices();
startBadge();
startCalls();
visit();
// Neither is worth a message: the part on show speaks of the server, and the store of storage.
showCredits().catch(() => {});
sweepLarge().catch(() => {});
