// A whole table as a file, and back.

import { ApiError } from "../../shared/api.js";
import { announce, bringIntoView, el } from "../../shared/dom.js";
import { fetchFile } from "../../shared/downloads.js";
import { problemsOf, showProblems } from "../../shared/problems.js";
import { table } from "../table.js";
import { tables } from "../tables.js";
import { openTitle } from "./terms.js";

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} outcome
 */
export function exportTable(button, outcome) {
  /** @param {AbortSignal} stale */
  async function make(stale) {
    const [id, name] = [table.id, `${openTitle()}.table.json`];
    await table.settled();
    const { blob } = await tables.request(id, "/export", { stale });
    return { blob, name, words: "It holds the secrets, and no keys." };
  }
  return fetchFile(button, outcome, (/** @type {object[]} */ problems) => problems, make);
}

/** @param {File} file */
async function read(file) {
  const fields = await new Response(file).json().catch(() => undefined);
  if (Array.isArray(fields?.log)) return fields;
  const message =
    "This is not a whole file as Export saved it. A network opens under Network, and a deck under Upgrades.";
  throw new ApiError([{ message }]);
}

/**
 * @param {File} file
 * @param {HTMLElement} outcome
 */
export async function importTable(file, outcome) {
  announce(outcome);
  try {
    await tables.create(await read(file));
    const told = `Opened “${openTitle()}” as a table of its own. Its players need new codes.`;
    announce(outcome, el("p", { class: "done" }, told));
  } catch (error) {
    showProblems(outcome, problemsOf(error), { place: () => `${file.name}:` });
  }
  bringIntoView(outcome);
}
