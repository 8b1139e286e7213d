// Keeps a view in step with input that changes faster than the server answers.

import { problemsOf } from "./problems.js";

const TYPING_PAUSE_MS = 250;

/**
 * Gives `refresh(delay)`, to call at each change. After a pause `load(stale)` runs, never two at
 * once, and its result reaches `show`, or its problems `fail`, only if nothing has changed since.
 * Meanwhile `view` is marked as busy, and base.css dims it. Pass `stale` on to each request.
 */
export function follow({ load, show, fail, view }) {
  let latest = new AbortController();
  let timer;
  let queue = Promise.resolve();

  async function run(stale) {
    if (stale.aborted) return;
    try {
      const result = await load(stale);
      if (!stale.aborted) show(result);
    } catch (error) {
      if (!stale.aborted) fail(problemsOf(error));
    }
    if (!stale.aborted) view?.removeAttribute("aria-busy");
  }

  return function refresh(delay = TYPING_PAUSE_MS) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    view?.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.catch(reportError).then(() => run(signal))), delay);
  };
}
