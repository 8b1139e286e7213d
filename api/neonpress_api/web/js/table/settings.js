// The table's settings. The GM's choices are the table's; anyone else's stay on her own device.

import * as records from "../store/records.js";
import { known, tell } from "./known.js";
import { table } from "./table.js";

/** @type {(action: any) => object[]} */
const changesIn = ({ type, actions = [], ...settings }) =>
  type === "set-settings" ? [settings] : actions.flatMap(changesIn);

/** @returns {Record<string, any>} Those of the view, with what waits in the outbox laid over them. */
export function tableSettings() {
  const waiting = table.waiting.flatMap(({ action }) => changesIn(action));
  const all = Object.entries(Object.assign({}, table.view.settings, ...waiting));
  return Object.fromEntries(all.filter(([, value]) => value !== null));
}

/** @returns {Record<string, any>} Those that hold on this device. */
export function chosenSettings() {
  const own = records.get("settings");
  return table.view.role === "gm" ? { ...own, ...tableSettings() } : { ...tableSettings(), ...own };
}

/**
 * @param {string} words
 * @param {Record<string, unknown>} settings Null clears one.
 */
export const changeSettings = (words, settings) =>
  table.act(words, { type: "set-settings", ...settings }, { local: { notice: true } });

/**
 * A choice of paper, language or the like. It makes no table, but a new one begins with it.
 * @param {string} words
 * @param {Record<string, string>} settings
 */
export function choose(words, settings) {
  records.put("settings", { ...records.get("settings"), ...settings });
  const exists = known(table.id)?.key || table.waiting.length > 0;
  if (exists && table.view.role === "gm" && !table.ended) changeSettings(words, settings);
  else tell("change");
}

records.watch("settings", () => tell("elsewhere"));
