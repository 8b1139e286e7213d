// Waiting for a server that is out of reach or busy: say so once, and carry on when it is back.

import { notify } from "./notices.js";

const WORDS = {
  offline: "You are offline. Your work is kept here, and the page will carry on by itself.",
  unreachable: "The server cannot be reached. Your work is kept here, and the page keeps trying.",
  busy: "The server is busy or restarting. The page will try again by itself.",
};
const LINGER_MS = 1500;
const waiting = new Set();
const listeners = [];

export const isWaiting = () => waiting.size > 0;

/** False from the moment that a request finds no server. */
export let online = true;
export const watchConnection = (listener) => listeners.push(listener);

// Being offline matters only once a request fails: the server may be on this very machine.
function tell() {
  const reason = [...waiting].at(-1)?.reason;
  notify("connection", reason && WORDS[navigator.onLine ? reason : "offline"]);
  const before = online;
  online = ![...waiting].some((each) => each.reason === "unreachable");
  if (online !== before) for (const listener of listeners) listener();
}

/** Try again at once whatever waits for a lost connection. A busy server is given its time. */
export function reconnected() {
  for (const each of waiting) if (each.reason === "unreachable") each.wake();
}

/** One request's wait. The notice stays from its first `pause` to its `end`. */
export class Wait {
  constructor(quiet) {
    this.quiet = quiet;
  }

  pause(reason, seconds, stale) {
    stale?.throwIfAborted();
    this.reason = reason;
    if (this.quiet && reason === "busy") waiting.delete(this);
    else waiting.add(this);
    tell();
    return new Promise((resolve, reject) => {
      this.wake = resolve;
      setTimeout(resolve, seconds * 1000);
      stale?.addEventListener("abort", () => reject(stale.reason));
    });
  }

  /** One that was given up is usually followed by another, and the notice should not blink. */
  end(givenUp) {
    if (waiting.delete(this)) setTimeout(tell, givenUp ? LINGER_MS : 0);
  }
}

addEventListener("online", reconnected);
