// What concerns the whole page stays at the top of the window, until its cause has gone.

import { byId, el } from "./dom.js";

const shown = new Map();

/** Show one notice for a topic, or with no message take it away. */
export function notify(topic, message, ...buttons) {
  if (!buttons.length && shown.get(topic)?.textContent === message) return;
  shown.get(topic)?.remove();
  shown.delete(topic);
  if (!message) return;
  shown.set(topic, el("div", { class: "notice" }, el("p", {}, message), buttons));
  byId("notices").append(shown.get(topic));
}
