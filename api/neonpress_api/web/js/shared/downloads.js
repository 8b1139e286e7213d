// Saving what the server makes, with the outcome beside the button that asked for it.

import { request, summaryOf } from "./api.js";
import { withCampaign } from "./campaign.js";
import { announce, bringIntoView, el, save } from "./dom.js";
import { problemNodes, problemsOf, showProblems, withAdvice } from "./problems.js";
import { working } from "./taps.js";

/**
 * `options` are those of `request`, or a function that promises them.
 * `fail` may place the problems elsewhere, and gives back those to show in `outcome`.
 */
export function download(button, outcome, path, options, fail = (problems) => problems) {
  return fetchFile(button, outcome, fail, async (stale) => {
    const given = typeof options === "function" ? await options() : options;
    const reply = await request(...(await withCampaign(path, { ...given, stale })));
    const name = reply.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
    return { blob: reply.blob, name, words: summaryOf(reply) };
  });
}

/** As `download`, for a file that `make(stale)` gives as {blob, name, words}. */
export function fetchFile(button, outcome, fail, make) {
  return working(button, async () => {
    const wish = new AbortController();
    const onclick = () => {
      wish.abort();
      announce(outcome);
      button.focus();
    };
    const cancel = el("button", { type: "button", class: "quiet", onclick }, "Cancel");
    outcome.replaceChildren(el("p", { class: "hint" }, "Making it… ", cancel));
    try {
      const { blob, name, words = "" } = await make(wish.signal);
      if (wish.signal.aborted) return;
      save(blob, name);
      const [summary, advice] = withAdvice(words);
      const done = el("p", { class: "done" }, `Downloaded ${name}. ${summary}`);
      announce(outcome, done, advice.length > 0 && problemNodes(fail(advice)));
    } catch (error) {
      if (!wish.signal.aborted) showProblems(outcome, fail(problemsOf(error)));
    }
    bringIntoView(outcome);
  });
}
