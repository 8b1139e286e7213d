// An upgrade as menus: one effect and any constraints, of the kinds that the server knows.

import { byId, el, redraw } from "../shared/dom.js";
import { field, select } from "../shared/fields.js";
import { parameterFields } from "./parameters.js";

/** Gives {read(), fill(upgrade), fields()}. `onChange` is called when the user changes them. */
export function startMenus(kinds, onChange) {
  const box = byId("menu-fields");
  let effect;
  let limits;

  const read = () => ({ effect: effect?.read(), constraints: limits.map((each) => each.read()) });

  function change(changes) {
    fill({ ...read(), ...changes });
    onChange();
  }

  function fill(upgrade) {
    const kind = kinds.effects.find(({ id }) => id === upgrade.effect?.type);
    effect = kind && parameterFields("effect", kind, upgrade.effect);
    limits = (upgrade.constraints ?? []).map(limitRow);
    redraw(
      box,
      effectMenu(kind),
      kind && el("p", { class: "hint" }, kind.text),
      kind && el("div", { class: "fields" }, effect.nodes),
      limits.map((limit) => limit.node),
      el("p", { id: "add-limit", class: "label" }, "Add a constraint, to lower the stress"),
      el(
        "div",
        { class: "chips", role: "group", "aria-labelledby": "add-limit" },
        kinds.constraints.map(addButton),
      ),
    );
  }

  function effectMenu(kind) {
    const choices = kinds.effects.map(({ id, title }) => ({ value: id, label: title }));
    const prompt = kind ? [] : [{ value: "", label: "Choose…" }];
    const menu = select("effect", [...prompt, ...choices], kind?.id);
    menu.addEventListener("change", () => change({ effect: { type: menu.value } }));
    return field("Effect", menu);
  }

  function addButton(kind) {
    const onclick = () => {
      change({ constraints: [...read().constraints, { type: kind.id }] });
      limits.at(-1).node.querySelector("select, input, .drop").focus();
    };
    const label = `Add ${kind.title}`;
    const id = `add-limit-${kind.id}`;
    return el("button", { type: "button", id, "aria-label": label, onclick }, `+ ${kind.title}`);
  }

  function limitRow(values, index) {
    const id = `limit-${index}`;
    // One from a pack that this server lacks is shown by its id, so that it can be removed.
    const unknown = { id: values.type, title: values.type, parameters: [] };
    const kind = kinds.constraints.find((each) => each.id === values.type) ?? unknown;
    const blanks = parameterFields(id, kind, values);
    const onclick = () => {
      change({ constraints: read().constraints.filter((_, each) => each !== index) });
      box.querySelector(".chips button").focus();
    };
    const drop = { class: "drop quiet", "aria-label": `Remove ${kind.title}`, onclick };
    const node = el(
      "div",
      { id, class: "limit", role: "group", "aria-label": kind.title },
      el("p", {}, el("b", {}, kind.title), " ", el("span", { class: "hint" }, kind.text)),
      el("div", { class: "fields" }, blanks.nodes),
      el("button", { type: "button", id: `${id}-drop`, ...drop }, "×"),
      el("div", { id: `${id}-problems`, "aria-live": "polite" }),
    );
    return { ...blanks, node };
  }

  /** Each control, by the pointer that a problem with it would have. */
  function fields() {
    const under = (pointer, node, controls = {}) => [
      [pointer, node],
      ...Object.entries(controls).map(([name, control]) => [`${pointer}/${name}`, control]),
    ];
    return Object.fromEntries([
      ...under("/effect", byId("effect"), effect?.controls),
      ...limits.flatMap((each, index) => under(`/constraints/${index}`, each.node, each.controls)),
    ]);
  }

  box.addEventListener("input", ({ target }) => {
    if (target.id === "effect") return;
    read();
    onChange();
  });
  fill({});
  return { read, fill, fields };
}
