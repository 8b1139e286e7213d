// Addresses under #rules. They name the language that is being read, so that a link opens in it.

import { el } from "../shared/dom.js";

/** @type {string | undefined} */
let lang;

/** @param {string | undefined} reading Undefined for the server's usual language. */
export function nameLanguage(reading) {
  lang = reading;
}

/**
 * @param {string} id Already encoded; empty for the contents or a search.
 * @param {Record<string, string>} [parameters]
 */
export function addressOf(id, parameters) {
  const given = Object.entries({ ...parameters, lang: lang ?? "" }).filter(([, value]) => value);
  const rest = given.length ? `${id}?${new URLSearchParams(given)}` : id;
  return rest ? `#rules/${rest}` : "#rules";
}

/**
 * @param {string} rest What follows "#rules/".
 * @returns {[string, URLSearchParams]}
 */
export function readAddress(rest) {
  const [id, ...query] = rest.split("?");
  return [id, new URLSearchParams(query.join("?"))];
}

/** @type {(id: string, text: unknown) => HTMLElement} */
export const ruleLink = (id, text) => el("a", { href: addressOf(encodeURIComponent(id)) }, text);
