// One character in play: what waits on her, her harm, her skills to tap, and what can be set by hand.

import { bringIntoView, byId, el } from "../shared/dom.js";
import { field } from "../shared/fields.js";
import { problemNodes } from "../shared/problems.js";
import { percent, signed } from "../shared/words.js";
import { tableSettings } from "../table/settings.js";
import { table } from "../table/table.js";
import { button } from "../table/views/rows.js";
import { stressChip } from "../upgrades/reading.js";
import { harmAtAGlance, slotsByHand, tracksByHand } from "./harm.js";
import {
  about,
  actions,
  fold,
  form,
  hint,
  menu,
  menuField,
  portrait,
  show,
  textInput,
  toggle,
} from "./parts.js";
import {
  act,
  characters,
  edit,
  isBusy,
  isReferee,
  move,
  plays,
  sheetOf,
  waitingFor,
} from "./people.js";
import { askAgain, beginRoll, dropRoll, inHand, rollForm } from "./rolling.js";
import { standingTags } from "./roster.js";
import { chosen, compel, follow, openRoll, waitingHit } from "./settling.js";

/** @import {Character, Sheet} from "./people.js" */

/** @type {(name: string) => HTMLElement} */
const the = (name) => byId(`sheet-${name}`);

/** @type {{revision?: number, due?: string}} How things stood when the sheet was last drawn. */
let last = {};

/** @type {(who: Character, own: boolean) => unknown[]} */
function head(who, own) {
  /** @type {(by: number, sign: string, verb: string) => unknown} */
  const step = (by, sign, verb) =>
    own &&
    button(
      sign,
      () =>
        edit(who.id, "fate points", (now) => ({ fate_points: Math.max(0, now.fate_points + by) })),
      {
        id: `fate-${verb.toLowerCase()}`,
        "aria-label": `${verb} fate points`,
      },
    );
  const points = el(
    "p",
    {},
    el("b", { id: "fate-points" }, who.fate_points),
    " ",
    el("span", { class: "label" }, "Fate points"),
  );
  return [
    portrait(who),
    el("div", {}, el("h2", { tabindex: -1 }, who.name), el("p", {}, about(who), standingTags(who))),
    el(
      "div",
      { class: "points", "data-repeats": true },
      step(-1, "−", "Lower"),
      points,
      step(1, "+", "Raise"),
    ),
  ];
}

/** @type {(who: Character, sheet: Sheet, own: boolean) => unknown[]} */
function now(who, sheet, own) {
  if (sheet.stuck)
    return [
      ...problemNodes([{ message: sheet.stuck }]),
      hint("The referee can call it off, under By hand."),
    ];
  if (sheet.roll) return openRoll(who, sheet.roll, own);
  if (sheet.hit) return waitingHit(who, sheet.hit, own);
  if (sheet.compels) return compel(who, sheet.compels[0], own);
  return inHand ? rollForm(who) : [];
}

/** @type {(who: Character, sheet: Sheet, own: boolean, all: any[]) => unknown[]} */
function skills(who, sheet, own, all) {
  const ready = own && !waitingFor(sheet) && !who.taken_out;
  /** @type {(skill: any, at: number) => HTMLElement} */
  function tile({ key, name, rating, boost }, at) {
    const words = [
      el("b", {}, signed(rating)),
      " ",
      el("span", {}, name),
      " ",
      boost > 0 && el("small", {}, `up to ${signed(rating + boost)}`),
    ];
    const more = { id: `skill-${at}`, "aria-disabled": !ready && "true" };
    return el(
      "li",
      {},
      own ? button(words.filter(Boolean), () => beginRoll(who.id, key), more) : el("p", {}, words),
    );
  }
  const lacking = all.filter(
    ({ value, group }) =>
      sheet.shape.groups.includes(group) &&
      !sheet.skills.some((/** @type {any} */ each) => each.key === value),
  );
  const other = menu(
    "skill-other",
    [{ value: "", label: "Another skill…" }, ...lacking, { value: "-", label: "No skill" }],
    "",
    (key) => {
      other.value = "";
      beginRoll(who.id, key === "-" ? undefined : key);
    },
  );
  other.ariaLabel = "Roll another skill";
  return [el("ul", { class: "skills" }, sheet.skills.map(tile)), ready && other];
}

/** @type {(who: Character, fitted: any, more?: unknown) => HTMLElement} */
export function upgradeRow(who, { aspect, sentence, stress, track, risk }, more) {
  const note = who.upgrades.find((/** @type {any} */ each) => each.aspect === aspect)?.note;
  const cost = `Stress on ${track}. Takes ${who.name} out on ${percent(risk.probability)} of its uses, unless something is spent.`;
  const words = [
    el("b", {}, aspect),
    el("span", {}, sentence, note && ` (${note})`),
    el("span", { class: risk.probability > 0.5 ? "hint danger-note" : "hint" }, cost),
  ];
  return el("li", {}, el("div", { class: "about" }, stressChip(stress), el("p", {}, words)), more);
}

/** @type {(who: Character, sheet: Sheet, own: boolean) => unknown[]} */
function having(who, sheet, own) {
  const others = characters().flatMap(({ id, name }) =>
    id === who.id ? [] : { value: id, label: name },
  );
  /** @type {(fitted: any, at: number) => unknown} */
  const lending = ({ aspect, external }, at) =>
    own &&
    external &&
    menuField(
      `lend-${at}`,
      "Lent to",
      [{ value: "", label: "Nobody" }, ...others],
      sheet.lent[aspect],
      (id) => move(who, `lent “${aspect}”`, { type: "lend", aspect, at: id || undefined }),
    );
  const traits = Object.entries(sheet.shape.traits).map(
    ([id, name]) => `${name} ${signed(who.traits?.[id] ?? 0)}`,
  );
  /** @type {(title: string, filled: unknown, body: unknown) => unknown[]} */
  const section = (title, filled, body) => (filled ? [el("h3", {}, title), body] : []);
  return [
    ...section(
      "Aspects",
      who.aspects?.length,
      el(
        "ul",
        { class: "aspects" },
        who.aspects?.map((/** @type {string} */ each) => el("li", {}, each)),
      ),
    ),
    ...section("Traits", traits.length, el("p", {}, traits.join(" · "))),
    ...section(
      "Upgrades",
      sheet.upgrades.length,
      el(
        "ul",
        { class: "rows" },
        sheet.upgrades.map((/** @type {any} */ each, at = 0) =>
          upgradeRow(who, each, lending(each, at)),
        ),
      ),
    ),
    ...section("Notes", who.notes, el("p", { class: "written" }, who.notes)),
    who.secret &&
      fold(`secret-${who.id}`, "The referee’s secret", el("p", { class: "written" }, who.secret)),
  ];
}

/** @type {(who: Character, aspects: string[]) => unknown} */
function compelling(who, aspects) {
  const from = isReferee() ? undefined : characters().find(({ id }) => id !== who.id && plays(id));
  if (!aspects.length || !(isReferee() || from)) return false;
  const which = menu(
    "compel-aspect",
    aspects.map((value) => ({ value, label: value })),
    undefined,
    () => {},
  );
  const how = textInput("compel-text", "", undefined, { maxlength: 400 });
  function offer() {
    const action = {
      type: "compel",
      character: from?.id,
      at: who.id,
      aspect: which.value,
      text: how.value,
    };
    if (table.waiting.some((each) => each.action.type === "compel")) return;
    act(`Compelled ${who.name}.`, action);
    how.value = "";
  }
  const submit = el(
    "button",
    { id: "compel-offer" },
    from ? `Offer one of ${from.name}’s fate points` : "Offer a fate point",
  );
  return fold(
    "compelling",
    `Compel ${who.name}`,
    form(offer, field("Aspect", which), field("What it would mean", how), actions(submit)),
  );
}

/** @type {(who: Character, sheet: Sheet) => HTMLElement} */
function byHand(who, sheet) {
  const { id } = who;
  const defences = sheet.tracks.map((/** @type {any} */ track) => {
    /** @param {string} text */
    const set = (text) =>
      edit(id, "defence", (now) => ({
        defenses: { ...now.defenses, [track.id]: text ? Number(text) : undefined },
      }));
    const more = { type: "number", min: 0, inputmode: "numeric", placeholder: "None" };
    return field(
      `${track.name} defence`,
      textInput(`defence-${track.id}`, who.defenses?.[track.id], set, more),
    );
  });
  const waits = waitingFor(sheet) || sheet.stuck;
  return fold(
    "by-hand",
    "By hand",
    toggle("taken-out", "Taken out", who.taken_out, (on) =>
      edit(id, "standing", () => ({ taken_out: on })),
    ),
    el("div", { class: "fields" }, defences),
    actions(
      !who.taken_out &&
        button("Concede", () => move(who, "conceded", { type: "concede" }), { id: "concede" }),
      !who.taken_out &&
        sheet.kills &&
        button(
          `A deliberate kill: fill ${sheet.kills}`,
          () => move(who, "killed", { type: "kill" }),
          { id: "kill" },
        ),
      isReferee() &&
        waits &&
        button("Call off what waits", () => move(who, "was let off", { type: "call-off" }), {
          id: "call-off",
        }),
    ),
  );
}

/**
 * @param {Character} who
 * @param {any[]} allSkills
 */
export function drawSheet(who, allSkills) {
  const [sheet, own, { revision, scene }] = [sheetOf(who.id), plays(who.id), table.view];
  show(the("head"), [who, own, scene], () => head(who, own));
  Object.assign(the("edit"), { hidden: !own, href: `#crew/${who.id}/edit` });
  the("body").hidden = !sheet;
  show(
    the("problem"),
    [who.problem],
    () => who.problem && problemNodes([{ message: who.problem }]),
  );
  if (!sheet) return;
  const due = waitingFor(sheet);
  if (inHand && (inHand.id !== who.id || sheet.roll || !own)) dropRoll();
  if (revision !== last.revision) askAgain();
  follow(who.id, sheet);
  const { roll, hit, compels, stuck } = sheet;
  const typed = tableSettings().typed_dice;
  const key = [
    who.id,
    own,
    who.fate_points,
    { roll, hit, compels, stuck },
    chosen,
    structuredClone(inHand),
    typed,
  ];
  show(the("now"), key, () => now(who, sheet, own).filter(Boolean));
  if (!inHand) the("now").ariaBusy = isBusy(who.id) ? "true" : null;
  // What has just come to her is put before her, unless she is typing.
  if (due && due !== last.due && own && !document.querySelector("[data-typing]")) {
    bringIntoView(the("now"), byId("due-title"));
    byId("due-title")?.focus({ preventScroll: true });
  }
  last = { revision, due };
  const { tracks, slots } = sheet;
  show(the("tracks"), [who.id, own, tracks, slots, who.stress, who.consequences], () =>
    own ? tracksByHand(who, sheet) : harmAtAGlance(who, sheet),
  );
  show(the("slots"), [who.id, own, slots, who.consequences], () => own && slotsByHand(who, sheet));
  show(the("skills"), [who.id, own, sheet.skills, due, who.taken_out, allSkills], () =>
    skills(who, sheet, own, allSkills).filter(Boolean),
  );
  const names = characters().map(({ id, name }) => [id, name, plays(id)]);
  const { aspects, upgrades, notes, secret, traits } = who;
  show(
    the("having"),
    [who.id, own, aspects, upgrades, notes, secret, traits, sheet.upgrades, sheet.lent, names],
    () => having(who, sheet, own).filter(Boolean),
  );
  const compellable = [...sheet.compellable, ...(scene?.aspects ?? []).map(({ text }) => text)];
  show(the("compel"), [who.id, compellable, names], () => compelling(who, compellable));
  show(
    the("hand"),
    [who.id, own, who.taken_out, who.defenses, tracks, due, stuck],
    () => own && byHand(who, sheet),
  );
}
