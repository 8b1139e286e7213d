// A table, a key and a turn, in words.

import { table } from "../table.js";

/** @param {{title?: string, game?: {title?: string}}} of A view, or an item of the list. */
export const titleOf = ({ title, game }) => title || game?.title || "Untitled table";

/** With a new name that is still on its way to the server. */
export function openTitle() {
  const renaming = table.waiting.findLast(({ action }) => action.type === "set-title");
  return titleOf({ ...table.view, ...renaming?.action });
}

/** @param {{role: string, seat?: string}} key */
export const whoIs = ({ role, seat }) => ({ gm: "GM", watcher: "Watching" })[role] ?? seat ?? "";

/** @param {string | undefined} seat */
export function isDue(seat) {
  const { game, next } = table.view;
  return Boolean(game?.turn && next?.actors.includes(seat));
}
