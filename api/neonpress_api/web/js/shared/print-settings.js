// Menus for printing. A choice holds for the whole page, and is remembered if the browser allows.

import { read } from "../store/storage.js";
import { keep } from "../store/store.js";
import { campaignFields } from "./campaign.js";
import { kit, requestSchemas } from "./catalog.js";
import { el } from "./dom.js";
import { field, select } from "./fields.js";
import { capitalised } from "./words.js";

// Only the wording is the page's: a value that is not here is offered under its own name.
const LABELS = {
  grid: "Fronts only",
  duplex: "Two-sided",
  fold: "Fold-over",
  single: "One a page",
  other: "Other size…",
};
const OTHER = "other";
const MEASURE = "4x6in";
const LETTER_LANDS = /-(US|CA|MX|PH)\b/;

// Version 1 of the storage had a key for each.
const earlier = ["paper", "theme", "layout", "size"].map((name) => [name, read(`print.${name}`)]);
const wishes = keep("print", {
  noun: "print settings",
  blank: Object.fromEntries(earlier),
  valid: (value) => value.constructor === Object,
});
/** What each menu shows: the wish, if this server offers it. */
const chosen = new Map();
const changes = new EventTarget();

/** The settings as parameters of a query. The language goes with any of them. */
export function settings(...names) {
  return Object.fromEntries([...names, "lang"].map((name) => [name, chosen.get(name)]));
}

export function onSetting(name, listener) {
  for (const each of [name, "lang"]) changes.addEventListener(each, listener);
}

export function wish(name, value) {
  wishes.change(null, (all) => ({ ...all, [name]: value }));
}

/** Add menus for the named settings to a box, and after them the language's and the campaign's. */
export async function addSettings(box, ...names) {
  const [schemas, { themes }] = await Promise.all([requestSchemas("api"), kit()]);
  const { paper, theme, cards, campaign } = schemas;
  const { layout, size } = cards.properties;
  const menus = {
    paper: ["Paper", paper.enum, LETTER_LANDS.test(navigator.language) ? "letter" : paper.default],
    theme: ["Theme", themes, theme.default],
    layout: ["Layout", layout.enum, layout.default],
    // What does not start with a digit is one of the named sizes.
    size: ["Card size", [...size.else.enum, OTHER], size.default],
  };
  box.append(
    ...names.flatMap((name) => menu(`${box.id}-${name}`, name, ...menus[name])),
    await languageMenu(`${box.id}-lang`),
    campaignFields(box.id, campaign),
  );
}

/** The language of what is printed, and of the rules. The page's own words stay English. */
export async function languageMenu(id) {
  const { lang, languages } = await kit();
  const names = Object.fromEntries(languages.map((each) => [each.id, each.name]));
  return menu(id, "lang", "Language", Object.keys(names), lang, names);
}

function menu(id, name, label, values, usual, labels = LABELS) {
  const choices = values.map((value) => ({ value, label: labels[value] ?? capitalised(value) }));
  const control = select(id, choices);
  const oninput = () => wish("measure", typed.value);
  const typed = el("input", { id: `${id}-typed`, autocapitalize: "off", placeholder: MEASURE, oninput });
  const other = field("Width x height", typed);
  const draw = () => {
    const [before, { measure = "" }] = [chosen.get(name), wishes.value];
    control.value = [wishes.value[name], usual, values[0]].find((each) => values.includes(each));
    other.hidden = control.value !== OTHER;
    if (typed.value !== measure) typed.value = measure;
    chosen.set(name, other.hidden ? control.value : typed.value.trim() || MEASURE);
    if (chosen.get(name) !== before) changes.dispatchEvent(new Event(name));
  };
  control.addEventListener("change", () => wish(name, control.value));
  wishes.watch(draw);
  draw();
  return values.includes(OTHER) ? [field(label, control), other] : field(label, control);
}
