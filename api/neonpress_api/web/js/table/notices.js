// What the whole page must say of the open table: a key that has ended, and refusals no part shows.

import { el, save } from "../shared/dom.js";
import { notify } from "../shared/notices.js";
import { same } from "../shared/values.js";
import * as records from "../store/records.js";
import { table } from "./table.js";
import { tables } from "./tables.js";

/** @type {(text: string, onclick: () => unknown) => HTMLElement} */
const button = (text, onclick) => el("button", { type: "button", onclick }, text);

function download() {
  const start = `draft.${table.id}.`;
  const drafts = records.names(start).map((name) => [name.slice(start.length), records.get(name)]);
  const { title, game, characters, upgrades, settings } = table.view;
  const unsent = [...table.refused, ...table.waiting].map(({ words, action }) => ({
    words,
    action,
  }));
  const all = {
    title,
    game,
    characters,
    upgrades,
    settings,
    unsent,
    drafts: Object.fromEntries(drafts),
  };
  save(new Blob([JSON.stringify(all, null, 2)]), "last-seen.json");
}

/** @type {unknown} */
let shown;

function draw() {
  const { ended } = table;
  const edit = ended ? undefined : table.refused.findLast(({ local }) => local?.notice);
  // Buttons that are drawn again lose a tap.
  if (same(shown, [ended, edit?.id])) return;
  shown = [ended, edit?.id];
  notify(
    "ended",
    ended && `${ended} This is the table as you last saw it. What you had not sent is kept here.`,
    button("Download it", download),
    button("Start a new table", () => tables.create()),
  );
  notify(
    "refused",
    edit && `This was not kept: ${edit.words} ${edit.problem?.message}`,
    button("Try again", () => edit && table.retry(edit.id)),
    button("Dismiss", () => edit && table.dismiss(edit.id)),
  );
}

export function startNotices() {
  tables.watch(draw);
  draw();
}
