// Saving what the server makes, with the outcome beside the button that asked for it.

import { request, summaryOf } from "./api.js";
import { announce, el } from "./dom.js";
import { problemsOf, showBusy, showProblems } from "./problems.js";

// A browser that asks where to save reads the blob only after the answer.
const KEEP_BLOB_MS = 600_000;

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}

/** Run a job once at a time. The button is not disabled, as it would lose the keyboard's focus. */
export async function working(button, job) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await job();
  } finally {
    button.ariaBusy = null;
  }
}

/** `fail` may place the problems elsewhere, and gives back those to show in `outcome`. */
export function download(button, outcome, path, options, fail = (problems) => problems) {
  return working(button, async () => {
    announce(outcome, el("p", { class: "hint" }, "Making it…"));
    try {
      const onBusy = (seconds) => showBusy(outcome, seconds);
      const reply = await request(path, { ...options, onBusy });
      const name = reply.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
      save(reply.blob, name);
      announce(outcome, el("p", { class: "done" }, `Downloaded ${name}. ${summaryOf(reply)}`));
    } catch (error) {
      showProblems(outcome, fail(problemsOf(error)));
      outcome.scrollIntoView({ block: "nearest" });
    }
  });
}
