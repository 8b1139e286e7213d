// A character's tracks and consequences: at a glance, and to be set by hand.

import { el } from "../shared/dom.js";
import { field } from "../shared/fields.js";
import { button } from "../table/views/rows.js";
import { hint, textInput } from "./parts.js";
import { edit } from "./people.js";

/** @import {Character, Sheet} from "./people.js" */

/** @type {(who: Character, track: {id: string}) => number[]} */
const marked = ({ stress }, { id }) => stress?.[id] ?? [];

/** @type {(who: Character, slot: {key: string}) => any} */
const filling = ({ consequences }, { key }) =>
  consequences?.find((/** @type {any} */ each) => each.slot === key);

/**
 * @param {Character} who
 * @param {any} track
 * @param {(box: number, classes: string) => HTMLElement} drawBox
 */
function boxes(who, track, drawBox) {
  const count = Math.max(track.boxes, ...marked(who, track));
  return Array.from({ length: count }, (_, at) => {
    const sorts = [
      marked(who, track).includes(at + 1) && "marked",
      at >= track.threshold && "over",
    ];
    return drawBox(at + 1, ["box", ...sorts].filter(Boolean).join(" "));
  });
}

/** @type {(who: Character, sheet: Sheet) => HTMLElement[]} */
export function harmAtAGlance(who, { tracks, slots }) {
  /** @param {any} track */
  function row(track) {
    const label = `Threshold ${track.threshold}. Marked: ${marked(who, track).join(", ") || "none"}.`;
    const drawn = boxes(who, track, (box, classes) => el("span", { class: classes }, box));
    const all = el(
      "span",
      { class: "boxes", role: "img", "aria-label": label },
      drawn.length ? drawn : "0",
    );
    return el("p", { class: "track" }, el("span", { class: "label" }, track.name), all);
  }
  /** @param {any} slot */
  const wound = (slot) =>
    filling(who, slot)
      ? el(
          "p",
          { class: "wound" },
          el("b", {}, filling(who, slot).aspect || slot.name),
          " ",
          el("span", {}, `${slot.name}. Clears ${slot.clears}.`),
        )
      : [];
  return [...tracks.map(row), ...slots.flatMap(wound)];
}

/** @type {(who: Character, sheet: Sheet) => HTMLElement[]} */
export function tracksByHand(who, { tracks }) {
  /** @type {(track: any, box: number) => void} */
  const flip = (track, box) =>
    edit(who.id, track.name, (now) => {
      const had = marked(now, track);
      const next = had.includes(box) ? had.filter((each) => each !== box) : [...had, box];
      return { stress: { ...now.stress, [track.id]: next } };
    });
  return tracks.map((/** @type {any} */ track) => {
    const drawn = boxes(who, track, (box, classes) =>
      button(String(box), () => flip(track, box), {
        id: `box-${track.id}-${box}`,
        class: classes,
        "aria-label": `${track.name} box ${box}`,
        "aria-pressed": String(marked(who, track).includes(box)),
      }),
    );
    return el(
      "div",
      { class: "track" },
      el("p", { class: "label" }, `${track.name} ${track.threshold}`),
      drawn.length ? el("div", { class: "boxes" }, drawn) : hint("No boxes."),
      track.remarks.map(hint),
    );
  });
}

/** @type {(who: Character, sheet: Sheet) => HTMLElement[]} */
export const slotsByHand = (who, { slots }) =>
  slots.map((/** @type {any} */ slot, at = 0) => {
    /** @param {string} aspect */
    const write = (aspect) =>
      edit(who.id, "consequences", (now) => {
        const old = filling(now, slot);
        const others = (now.consequences ?? []).filter((/** @type {any} */ each) => each !== old);
        return { consequences: aspect ? [...others, { ...old, slot: slot.key, aspect }] : others };
      });
    const now = filling(who, slot);
    const input = textInput(`slot-${at}`, now && (now.aspect || "Unnamed"), write, {
      placeholder: "Empty",
      maxlength: 200,
    });
    const shown = field(`${slot.name}: ${slot.shifts}`, input);
    if (now) shown.append(hint(`Clears ${slot.clears}.`));
    shown.classList.toggle("filled", Boolean(now));
    return shown;
  });
