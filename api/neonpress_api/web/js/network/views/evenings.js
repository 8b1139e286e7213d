// The Table tab's evenings: each one's title and story. The engine records their changes.

import { byId, el } from "../../shared/dom.js";
import { field } from "../../shared/fields.js";
import { counted } from "../../shared/words.js";
import { asGame, board } from "../game/board.js";
import { decree } from "../game/edits.js";
import { limits } from "../game/limits.js";
import { withFields } from "../game/things.js";
import { actions, adder, button, committing, fold, hint, textInput } from "../play/parts.js";

/** @typedef {import("../game/merge.js").Game} Game */
/** @typedef {import("../game/merge.js").Item} Evening */
/** @typedef {{label: string, text: string}} Line */

/** Each label of the story, with its field's name and what to write there. */
const PARTS = [
  ["recap", "Recap", "What happened"],
  ["loose end", "Loose ends", "One on each line"],
  ["opening shot", "Opening shot", "How the next evening opens"],
  ["note", "Notes", "Anything else. The players see these."],
];
const bounds = /** @type {{title: number}} */ (limits);

/**
 * @param {Evening} evening
 * @param {string[]} part
 */
function storyField({ id, title, story = [] }, [label, name, placeholder]) {
  const own = /** @type {Line[]} */ (story).filter((line) => line.label === label);
  const box = /** @type {HTMLTextAreaElement} */ (
    el(
      "textarea",
      { id: `evening-${id}-${label.replace(" ", "-")}`, class: "prose", rows: 2, placeholder },
      own.map(({ text }) => text).join("\n"),
    )
  );
  const write = () => {
    const lines = box.value.split("\n");
    /** @param {Game} game */
    const sketch = (game) => {
      /** @type {Line[]} */
      const all = game.evenings[id]?.story ?? [];
      const others = all.filter((line) => line.label !== label);
      const written = lines.map((text) => ({ label, text }));
      return withFields(game, "evenings", id, { story: [...others, ...written] });
    };
    const action = { type: "set-story", evening: id + 1, label, lines };
    decree(`Changed the ${name.toLowerCase()} of “${title}”.`, action, sketch);
  };
  return field(name, committing(box, write));
}

/**
 * @param {Evening} evening
 * @param {number} index
 * @param {Evening[]} all
 */
function eveningForm(evening, index, all) {
  const { id, title, changes = [] } = evening;
  /** @param {string} to */
  const rename = (to) =>
    to &&
    decree(
      `Renamed “${title}” as “${to}”.`,
      { type: "rename-evening", evening: index + 1, title: to },
      (/** @type {Game} */ game) => withFields(game, "evenings", id, { title: to }),
    );
  const remove = () => {
    // The next evening takes this one's place, and its button must not come under the finger.
    byId(`evening-${id}-fold`)?.parentElement?.removeAttribute("open");
    decree(
      `Removed the evening “${title}”.`,
      { type: "remove-evening", evening: index + 1 },
      (/** @type {Game} */ game) =>
        asGame({ ...game, evenings: game.evenings.filter((each) => each.id !== id) }),
    );
  };
  const heir = index > 0 && (all[index + 1] ?? all[index - 1]);
  const name = textInput(`evening-${id}-title`, title, { maxlength: bounds.title });
  return fold(
    `evening-${id}-fold`,
    [`${index + 1}. ${title} `, el("small", {}, counted(changes.length, "change"))],
    field("Title of the evening", committing(name, rename)),
    ...PARTS.map((part) => storyField(evening, part)),
    actions(button(`evening-${id}-remove`, "Remove this evening", remove)),
    hint(`Its story goes, and its changes join ${heir ? `“${heir.title}”` : "the start"}.`),
  );
}

/** @param {string} title */
const begin = (title) =>
  decree(
    `Began the evening “${title}”.`,
    { type: "begin-evening", title },
    (/** @type {Game} */ game) => asGame({ ...game, evenings: [...game.evenings, { title }] }),
  );

/** Today's date, unless an evening has only just begun: a second Enter finds the field empty. */
function usualTitle() {
  const last = board.game.evenings.at(-1);
  if (last && !last.changes?.length && !last.story?.length) return undefined;
  return new Date().toLocaleDateString(undefined, { dateStyle: "long" });
}

/** @param {Game} game */
export function evenings({ evenings: all }) {
  const more = { placeholder: usualTitle(), maxlength: bounds.title };
  return [
    all.length
      ? el("div", { class: "evening-forms" }, all.map(eveningForm))
      : hint("Begin an evening to keep its story, and a record of what changes in it."),
    adder("table-evening", "New evening", "Begin", more, begin, usualTitle),
  ];
}
