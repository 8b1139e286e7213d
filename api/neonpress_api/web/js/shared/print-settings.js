// Menus for printing. A choice holds for the whole page: table/settings.js says where it is kept.

import { choose, chosenSettings } from "../table/settings.js";
import { table } from "../table/table.js";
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
const NAMES = { paper: "Paper", theme: "Theme", layout: "Layout", size: "Card size", lang: "Language" };
const LETTER_LANDS = /-(US|CA|MX|PH)\b/;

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

export function wish(name, value, label = LABELS[value] ?? capitalised(value)) {
  choose(`${NAMES[name]}: ${label}.`, { [name]: value });
}

/** Add menus for the named settings to a box, and after them the language's and the campaign's. */
export async function addSettings(box, ...names) {
  const [schemas, { themes }] = await Promise.all([requestSchemas("api"), kit()]);
  const { paper, theme, cards, campaign } = schemas;
  const { layout, size } = cards.properties;
  const menus = {
    paper: [paper.enum, LETTER_LANDS.test(navigator.language) ? "letter" : paper.default],
    theme: [themes, theme.default],
    layout: [layout.enum, layout.default],
    // What does not start with a digit is one of the named sizes.
    size: [[...size.else.enum, OTHER], size.default],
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
  return menu(id, "lang", Object.keys(names), lang, names);
}

export const labelOf = (value, labels = LABELS) => labels[value] ?? capitalised(value);

function menu(id, name, values, usual, labels) {
  const choices = values.map((value) => ({ value, label: labelOf(value, labels) }));
  const control = select(id, choices);
  const typed = el("input", { id: `${id}-typed`, autocapitalize: "off", placeholder: MEASURE });
  const other = field("Width x height", typed);
  const measure = () => typed.value.trim() || MEASURE;
  let wished = null;
  const show = () => {
    const before = chosen.get(name);
    other.hidden = control.value !== OTHER;
    chosen.set(name, other.hidden ? control.value : measure());
    if (name === "lang") table.speak(control.value);
    if (chosen.get(name) !== before) changes.dispatchEvent(new Event(name));
  };
  // Only a new wish is drawn, so that a size is not wiped while it is being typed.
  const draw = () => {
    const latest = chosenSettings()[name] ?? usual;
    if (latest === wished) return;
    wished = latest;
    const measured = wished && values.includes(OTHER) && !values.includes(wished);
    control.value = [measured ? OTHER : wished, usual, values[0]].find((each) => values.includes(each));
    if (measured && wished !== measure()) typed.value = wished;
    show();
  };
  const onChange = () => {
    show();
    if (control.value !== OTHER) wish(name, control.value, control.selectedOptions[0].text);
    // What is no size yet stays in its field, where the preview says what is wrong with it.
    else if (/^\d.*\d\s*[a-z]{2,}$/i.test(measure())) wish(name, measure());
  };
  control.addEventListener("change", onChange);
  typed.addEventListener("input", onChange);
  table.watch(draw);
  draw();
  const shown = field(NAMES[name], control);
  return values.includes(OTHER) ? [shown, other] : shown;
}
