// The picture on the back of every card.

import { byId } from "../shared/dom.js";
import { awaitedPath, pictureField } from "../shared/pictures.js";
import { settings } from "../shared/print-settings.js";
import { drafts } from "../store/drafts.js";
import { changeSettings, tableSettings } from "../table/settings.js";
import { table } from "../table/table.js";

/** One that an imported file names, but which has not been chosen, is only this browser's. */
const awaited = drafts("deck-back");
const chooser = pictureField("back", "Picture for the backs", setBack);

/** @returns {string | undefined} */
export const back = () => awaited.value ?? tableSettings().back;

/** @param {string | undefined} name */
export function setBack(name) {
  awaited.set(awaitedPath(name) ? name : undefined);
  if (!awaitedPath(name) && name !== back()) {
    const layout = name && settings("layout").layout === "grid" ? "duplex" : undefined;
    const words = name ? "Chose a back." : "Removed the back.";
    changeSettings(words, { back: name ?? null, layout });
  }
  chooser.show(back());
}

export function startBack() {
  byId("back-field").append(chooser.node);
  table.watch(() => chooser.show(back()));
  chooser.show(back());
}
