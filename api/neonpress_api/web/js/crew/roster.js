// Everyone on one screen, and the scene that they are in.

import { byId, el, onSubmit } from "../shared/dom.js";
import { showBeside } from "../shared/problems.js";
import { newId } from "../shared/values.js";
import { capitalised, counted } from "../shared/words.js";
import { table } from "../table/table.js";
import { button } from "../table/views/rows.js";
import { harmAtAGlance } from "./harm.js";
import { about, actions, portrait, show } from "./parts.js";
import { act, characters, edit, isReferee, plays, sheetOf, waitingFor } from "./people.js";

/** @import {Character} from "./people.js" */

const FIRST_LEVEL = 3;

/** @param {Character} who */
export function standingTags({ id, hidden, taken_out: out }) {
  const due = waitingFor(sheetOf(id));
  const tags = [
    hidden && "Hidden",
    out && "Taken out",
    due && `Has ${due}`,
    !due && table.view.scene?.yet_to_act.includes(id) && "Yet to act",
  ];
  return tags.filter(Boolean).map((words) => el("span", { class: "tag" }, words));
}

/** @param {Character} who */
function card(who) {
  const [{ id, name, hidden, copies }, sheet] = [who, sheetOf(who.id)];
  const link = el("a", { id: `open-${id}`, href: `#crew/${id}` }, name);
  const points =
    (!who.kind || who.fate_points > 0) && sheet && counted(who.fate_points, "fate point");
  /** @type {(words: string, action: () => unknown) => HTMLElement} */
  const tool = (words, action) =>
    button(words, action, {
      id: `${words.split(" ")[0]}-${id}`,
      class: "quiet",
      "aria-label": `${words}: ${name}`,
    });
  const tools = [
    (hidden || who.kind) &&
      tool(hidden ? "Show" : "Hide", () => edit(id, "hiding", () => ({ hidden: !hidden }))),
    copies > 1 &&
      tool("Deal out", () => act(`Dealt ${name} out.`, { type: "deal-copies", character: id })),
  ];
  return el(
    "li",
    { class: ["member", hidden && "veiled", who.taken_out && "out"].filter(Boolean).join(" ") },
    el(
      "div",
      { class: "who" },
      portrait(who),
      el(
        "div",
        {},
        el("h3", {}, link),
        el("p", { class: "hint" }, [about(who), points].filter(Boolean).join(" · ")),
        el("p", {}, standingTags(who)),
      ),
    ),
    sheet
      ? harmAtAGlance(who, sheet)
      : el("p", { class: "hint" }, who.problem ?? "On the way to the table…"),
    isReferee() && tools.some(Boolean) && actions(...tools),
  );
}

/** Where the conflict stands, and the aspects in play. */
export function sceneNow() {
  const { exchange = 0, aspects = [], yet_to_act: ids = [] } = table.view.scene ?? {};
  const waiting = characters()
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name);
  /** @type {(aspect: any, at: number) => HTMLElement} */
  const placed = ({ text, free, side = "cast" }, at) =>
    el(
      "li",
      {},
      el("b", {}, text),
      free && ` ${counted(free, "free invoke")} for the ${side === "crew" ? "crew" : "referee"}`,
      isReferee() &&
        button("×", () => act(`Removed “${text}”.`, { type: "set-aspect", text, remove: true }), {
          id: `unplace-${at}`,
          class: "quiet",
          "aria-label": `Remove ${text}`,
        }),
    );
  return [
    exchange > 0 &&
      el(
        "p",
        {},
        el("b", {}, `Conflict, exchange ${exchange}. `),
        waiting.length ? `Yet to act: ${waiting.join(", ")}.` : "Whoever speaks first goes.",
      ),
    aspects.length > 0 &&
      el("ul", { class: "placed", "aria-label": "The scene’s aspects" }, aspects.map(placed)),
  ];
}

function timeControls() {
  const fighting = Boolean(table.view.scene?.exchange);
  /** @type {(id: string, words: string, action: {type: string, period?: string}) => HTMLElement} */
  const step = (id, words, action) =>
    button(
      words,
      () =>
        table.waiting.some((each) => each.action.type === action.type) || act(`${words}.`, action),
      { id },
    );
  return actions(
    step("next-exchange", fighting ? "Next exchange" : "Begin a conflict", {
      type: "next-exchange",
    }),
    fighting && step("end-conflict", "End the conflict", { type: "end-conflict" }),
    step("end-scene", "End the scene", { type: "pass-time", period: "scene" }),
    step("end-session", "End the session", { type: "pass-time", period: "session" }),
    step("refresh", "Open the next session", { type: "pass-time", period: "refresh" }),
  );
}

/** What the last step cleared, if that was time passing. */
function timeTold() {
  const { log } = table.view;
  const last = log.filter(({ revision }) => revision === log.at(-1).revision);
  return last[0]?.type === "time" ? last.map(({ text }) => text) : [];
}

/** @param {string[]} kinds */
export function startRoster(kinds) {
  const [name, kind, aspect] = ["crew-name", "crew-kind", "crew-aspect"].map(byId);
  kind.append(
    el("option", { value: "" }, "A full character"),
    ...kinds.map((value) => el("option", { value }, capitalised(value))),
  );
  onSubmit(byId("crew-new"), () => {
    const made = { id: newId(), name: name.value.trim() };
    const taken = characters().some((each) => each.name.toLowerCase() === made.name.toLowerCase());
    if (!made.name || taken) {
      name.focus();
      return showBeside(name, [
        { message: taken ? "Somebody here has that name." : "Type a name." },
      ]);
    }
    const cast = isReferee() &&
      kind.value && {
        kind: kind.value,
        hidden: true,
        fate_points: 0,
        level: kind.value === "mob" ? FIRST_LEVEL : undefined,
      };
    act(`Made ${made.name}.`, { type: "put-characters", characters: [{ ...made, ...cast }] });
    name.value = "";
    location.hash = `#crew/${made.id}/edit`;
  });
  onSubmit(byId("crew-place"), () => {
    const text = aspect.value.trim();
    if (text) act(`Placed “${text}”.`, { type: "set-aspect", text });
    aspect.value = "";
  });
}

export function drawRoster() {
  const everyone = characters();
  const first = (/** @type {Character} */ { id }) => Number(!isReferee() && plays(id));
  const groups = {
    "crew-members": everyone.filter(({ kind }) => !kind).sort((a, b) => first(b) - first(a)),
    "crew-cast": everyone.filter(({ kind }) => kind),
  };
  for (const [id, some] of Object.entries(groups)) {
    const key = [
      isReferee(),
      some.map((who) => [who, sheetOf(who.id)]),
      table.view.scene?.yet_to_act,
    ];
    show(byId(id), key, () => some.map(card));
    byId(id).parentElement.hidden = !some.length;
  }
  byId("crew-nobody").hidden = everyone.length > 0;
  byId("crew-new").hidden = table.view.role === "watcher";
  for (const each of byId("crew-all").querySelectorAll("[data-referee]"))
    each.hidden = !isReferee();
  byId("crew-time").hidden ||= !everyone.length;
  show(byId("crew-steps"), table.view.scene?.exchange, timeControls);
  const told = timeTold();
  show(
    byId("crew-told"),
    told,
    () =>
      told.length > 0 &&
      el(
        "ul",
        { class: "done" },
        told.map((text) => el("li", {}, text)),
      ),
  );
}
