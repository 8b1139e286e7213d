// Making a character. Each field is the table's as soon as it is left, so there is nothing to save.

import { byId, el } from "../shared/dom.js";
import { field, numberInput, stepperField } from "../shared/fields.js";
import { guard } from "../shared/keyed.js";
import { pictureField } from "../shared/pictures.js";
import { problemNodes } from "../shared/problems.js";
import { counted, signed } from "../shared/words.js";
import { table } from "../table/table.js";
import { button } from "../table/views/rows.js";
import { drawFitting, startFitting } from "./fitting.js";
import { drawSoon, hint, menu, menuField, show, textInput, toggle } from "./parts.js";
import { act, edit, isReferee, sheetOf } from "./people.js";

/** @import {Character, Sheet} from "./people.js" */
/** @typedef {{value: string, label: string, group: string, id: string}} Skill */

const PROMPTS = ["What you do", "Your style"];

/** @type {(name: string) => HTMLElement} */
const the = (name) => byId(`make-${name}`);

/** @type {Character} */
let shown;
/** @type {Record<string, any>} The schema of each field of a character. */
let rules;

const chooser = pictureField(
  "make-picture",
  "Portrait",
  () => setPortrait(shown.id, null),
  (/** @type {Promise<string | undefined>} */ chosen) => {
    // It is hers, whoever is on show by the time that it is ready.
    const { id } = shown;
    chosen.then((name) => name && setPortrait(id, name));
  },
);

/** @type {(id: string, picture: string | null) => void} */
const setPortrait = (id, picture) => edit(id, "portrait", () => ({ picture }));

/** @type {(who: Character, key: string, label: string, more?: object) => HTMLElement} */
function text(who, key, label, more) {
  /** @param {string} value */
  const write = (value) =>
    (value || key !== "name") && edit(who.id, key, () => ({ [key]: value || null }));
  return field(
    label,
    textInput(`make-${key}`, who[key], write, { maxlength: rules[key].maxLength, ...more }),
  );
}

/** @type {(id: string, label: string, bounds: any, value: number, set: (value: number) => void) => HTMLElement} */
function number(id, label, bounds, value, set) {
  const input = guard(numberInput(id, bounds, value), drawSoon, "focus");
  input.addEventListener("change", () => input.value !== "" && set(input.valueAsNumber));
  return stepperField(label, input);
}

/** @type {(who: Character, sheet: Sheet) => unknown[]} */
function referees(who, { shape }) {
  const seats = [
    ...new Set(
      [...table.view.seats.filter(({ gm }) => !gm).map(({ name }) => name), who.player].filter(
        Boolean,
      ),
    ),
  ];
  const players = [
    { value: "", label: "The referee" },
    ...seats.map((value) => ({ value, label: value })),
  ];
  /** @type {(key: string, label: string) => HTMLElement} */
  const count = (key, label) =>
    number(`make-${key}`, label, rules[key], who[key] ?? 1, (value) =>
      edit(who.id, key, () => ({ [key]: value })),
    );
  return [
    el(
      "div",
      { class: "fields" },
      menuField("make-player", "Played by", players, who.player, (name) =>
        edit(who.id, "player", () => ({ player: name || null })),
      ),
      who.kind && count("copies", "Copies"),
      shape.levelled && count("level", "Level"),
    ),
    toggle("make-hidden", "Hidden from the players", who.hidden, (hidden) =>
      edit(who.id, "hiding", () => ({ hidden })),
    ),
    text(who, "secret", "The referee’s secret", { rows: 2 }),
  ];
}

/** @type {(who: Character, sheet: Sheet) => HTMLElement[]} */
function aspects(who, { shape }) {
  /** @type {string[]} */
  const had = who.aspects ?? [];
  const write = () =>
    edit(who.id, "aspects", () => ({
      aspects: inputs.map(({ value }) => value.trim()).filter(Boolean),
    }));
  const inputs = Array.from({ length: Math.max(shape.aspects, had.length) }, (_, at) =>
    textInput(`make-aspect-${at}`, had[at], write, {
      "aria-label": `Aspect ${at + 1}`,
      placeholder: (!who.kind && PROMPTS[at]) || `Aspect ${at + 1}`,
      maxlength: 200,
    }),
  );
  return inputs;
}

/** @type {(who: Character, changes: Record<string, number | undefined>) => void} */
const rate = (who, changes) =>
  edit(who.id, "skills", (now) => ({
    skills: Object.fromEntries(
      Object.entries({ ...now.skills, ...changes }).filter(([, rating]) => rating !== undefined),
    ),
  }));

/**
 * Each place of the pyramid with the skill that has it, and the skills that have none.
 * @type {(who: Character, sheet: Sheet, apart: string[]) => {places: {rating: number, skill?: string}[], rest: string[]}}
 */
function placed({ skills = {} }, { shape }, apart) {
  const rest = Object.keys(skills).filter((skill) => !apart.includes(skill));
  const places = shape.ratings.map((/** @type {number} */ rating) => {
    const at = rest.findIndex((skill) => skills[skill] === rating);
    return { rating, skill: at < 0 ? undefined : rest.splice(at, 1)[0] };
  });
  return { places, rest };
}

/** @type {(who: Character, sheet: Sheet, all: Skill[]) => unknown[]} */
function skills(who, sheet, all) {
  const { shape, tracks } = sheet;
  const shared = shape.points
    ? all.filter(({ id }) => tracks.some((/** @type {any} */ track) => track.id === id))
    : [];
  const { places, rest } = placed(
    who,
    sheet,
    shared.map(({ value }) => value),
  );
  const free = all.filter(
    ({ value, group }) => shape.groups.includes(group) && !(value in (who.skills ?? {})),
  );
  /** @type {(key: string) => string} */
  const nameOf = (key) => all.find(({ value }) => value === key)?.label ?? key;
  /** @type {(place: {rating: number, skill?: string}, at: number) => HTMLElement} */
  function picker({ rating, skill }, at) {
    const own = skill ? [{ value: skill, label: nameOf(skill) }] : [];
    const choices = [{ value: "", label: skill ? "None" : "Choose…" }, ...own, ...free];
    const control = menu(`make-skill-${at}`, choices, skill, (key) =>
      rate(who, { ...(skill && { [skill]: undefined }), ...(key && { [key]: rating }) }),
    );
    control.ariaLabel = `Skill ${at + 1}, rated ${rating}`;
    control.classList.toggle("vacant", !skill);
    return control;
  }
  const pickers = places.map(picker);
  const rows = [...new Set(shape.ratings)].map((rating) =>
    el(
      "div",
      { class: "rung" },
      el("b", { "aria-hidden": "true" }, signed(rating)),
      el(
        "div",
        {},
        pickers.filter((_, at) => places[at].rating === rating),
      ),
    ),
  );
  const left = places.filter(({ skill }) => !skill).map(({ rating }) => signed(rating));
  const bounds = rules.skills.additionalProperties;
  /** @type {(key: string, at: number) => HTMLElement} */
  const loose = (key, at) =>
    number(`make-rating-${at}`, nameOf(key), bounds, who.skills?.[key] ?? 0, (rating) =>
      rate(who, { [key]: rating || undefined }),
    );
  const adder = textInput(
    "make-other",
    "",
    (name) => {
      const known = all.find(({ label }) => label.toLowerCase() === name.toLowerCase());
      if (name) rate(who, { [known?.value ?? name]: who.skills?.[known?.value ?? name] ?? 1 });
      adder.value = "";
    },
    { list: "make-skills", maxlength: 80 },
  );
  const traits = Object.entries(shape.traits).map(([id, name]) =>
    number(`make-${id}`, name, rules.traits.additionalProperties, who.traits?.[id] ?? 0, (value) =>
      edit(who.id, "traits", (now) => ({ traits: { ...now.traits, [id]: value } })),
    ),
  );
  return [
    places.length > 0 &&
      el(
        "p",
        { id: "make-left", role: "status" },
        left.length
          ? `${counted(left.length, "place")} left: ${left.join(", ")}.`
          : "The pyramid is full.",
      ),
    rows.length > 0 && el("div", { class: "pyramid" }, rows),
    shape.groups.includes("track") &&
      hint(
        `${tracks.map((/** @type {any} */ each) => each.name).join(", ")}: a track’s rating is its number of boxes. Upgrades hit ${sheet.kills}.`,
      ),
    shared.length > 0 && hint(`Its tracks share ${counted(shape.points, "more point")}.`),
    el(
      "div",
      { class: "fields" },
      [...shared.map(({ value }) => value), ...rest].map(loose),
      traits,
    ),
    field(places.length ? "A skill outside the pyramid" : "Add a skill", adder),
    el(
      "datalist",
      { id: "make-skills" },
      free.map(({ label }) => el("option", { value: label })),
    ),
  ];
}

/** @param {Record<string, any>} fields The schemas of a character's. */
export function startEditor(fields) {
  rules = fields;
  the("portrait").append(chooser.node);
  startFitting(() => shown);
  const remove = () => {
    act(`Removed ${shown.name}.`, { type: "remove-character", character: shown.id });
    location.hash = "#crew";
  };
  the("end").append(button("Remove from the table", remove, { id: "make-remove", class: "quiet" }));
}

/** @type {(who: Character, all: Skill[]) => void} */
export function drawEditor(who, all) {
  shown = who;
  const [sheet, { id }] = [sheetOf(who.id), who];
  the("done").setAttribute("href", `#crew/${id}`);
  chooser.show(who.picture ?? undefined);
  show(the("who"), [id, who.name, who.role], () => [
    text(who, "name", "Name"),
    text(who, "role", "Role", { placeholder: "Such as: fixer" }),
  ]);
  show(the("notes-box"), [id, who.notes], () => text(who, "notes", "Notes", { rows: 3 }));
  the("body").hidden = !sheet;
  const advice = (sheet?.advice ?? []).map((/** @type {string} */ message) => ({
    message,
    severity: "advice",
  }));
  // The pyramid says for itself what it lacks.
  const unfinished = sheet && placed(who, sheet, []).places.some(({ skill }) => !skill);
  const said = who.problem ? [{ message: who.problem }] : unfinished ? [] : advice;
  show(the("advice"), said, () => problemNodes(said));
  if (!sheet) return;
  const { player, hidden, secret, copies, level } = who;
  const seats = table.view.seats.map(({ name }) => name);
  show(
    the("referee"),
    [id, isReferee(), player, hidden, secret, copies, level, seats],
    () => isReferee() && referees(who, sheet).filter(Boolean),
  );
  show(the("aspects"), [id, who.aspects, sheet.shape], () => aspects(who, sheet));
  show(the("pyramid"), [id, who.skills, who.traits, sheet.shape, all], () =>
    skills(who, sheet, all).filter(Boolean),
  );
  drawFitting(who, sheet);
}
