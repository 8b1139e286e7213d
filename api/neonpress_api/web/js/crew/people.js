// The table's characters, with this device's waiting edits over them, and what can be done to them.

import { table } from "../table/table.js";

/**
 * @typedef {Record<string, any> & {id: string, name: string}} Character As a file has one.
 * @typedef {Record<string, any>} Sheet What the rules make of one, as the view's `sheets` has it.
 */

// What waits while one of these is on its way is still true.
const EDITS = ["put-characters", "edit-character", "mark-printed"];

export const isReferee = () => table.view.role === "gm" && !table.ended;

/** @returns {Character[]} */
export function characters() {
  const all = new Map(table.view.characters.map((each) => [each.id, each]));
  for (const { action } of table.waiting) {
    const { type, character: id, ...fields } = action;
    if (type === "put-characters") for (const each of fields.characters) all.set(each.id, each);
    if (type === "edit-character" && all.has(id)) all.set(id, { ...all.get(id), ...fields });
    if (type === "remove-character") all.delete(id);
  }
  return [...all.values()];
}

/** @type {(id: string) => Character | undefined} */
export const findCharacter = (id) => characters().find((each) => each.id === id);

/** @type {(id: string) => Sheet | undefined} */
export const sheetOf = (id) => table.view.sheets?.[id];

/** @type {(id: string) => boolean} One that the table lacks is this device's, and on its way. */
export const plays = (id) =>
  !table.ended &&
  (Boolean(table.view.plays?.includes(id)) || !table.view.characters.some((e) => e.id === id));

/** @type {(id: string) => boolean} A move of hers is on its way, so what is on offer is stale. */
export const isBusy = (id) =>
  table.waiting.some(({ action }) => action.character === id && !EDITS.includes(action.type));

/** @type {(words: string, action: object) => ReturnType<typeof table.act>} */
export const act = (words, action) => table.act(words, action, { local: { notice: true } });

/**
 * A move of play. A second one, before the first is answered, would be for what has gone.
 * @param {Character} who
 * @param {string} did
 * @param {object} action
 */
export const move = ({ id, name }, did, action) =>
  isBusy(id) ? undefined : act(`${name} ${did}.`, { character: id, ...action });

/**
 * @param {string} id
 * @param {string} what
 * @param {(now: Character) => object} change Gives the fields, from the character as she now is.
 */
export function edit(id, what, change) {
  const now = findCharacter(id);
  if (!now) return;
  act(`Changed ${now.name}’s ${what}.`, { type: "edit-character", character: id, ...change(now) });
}

/** @type {(sheet: Sheet | undefined) => string | undefined} What she must see to, in words. */
export function waitingFor(sheet) {
  if (sheet?.roll) return "a roll to keep";
  if (sheet?.hit) return "a hit to absorb";
  return sheet?.compels ? "a compel to answer" : undefined;
}
