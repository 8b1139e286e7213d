// One side's dice in sets by face. A set is a button that makes it the signal.

import { el } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { pipDie } from "./faces.js";

const WORDS = {
  player: { title: "You", amplify: "Amplify" },
  opponent: { title: "Opponent", amplify: "Amplify for the opponent" },
};

/** `replay(side, changes)` asks for the same roll with these changes to the side's request. */
export function tray(side, reply, replay) {
  const { dice, noise, strength, frequency, earlier } = reply[side];
  const locked = earlier.length > 0;

  function set(face) {
    const faces = dice.filter((each) => each === face);
    const attributes = {
      id: `${side}-set-${face}`,
      type: "button",
      class: "set",
      disabled: locked,
      "aria-pressed": String(face === frequency),
      "aria-label": `${faces.length} showing ${face}`,
      onclick: () => replay(side, { frequency: face }),
    };
    return el("button", attributes, faces.map(pipDie));
  }

  const amplify = {
    id: `${side}-amplify`,
    type: "button",
    "aria-label": WORDS[side].amplify,
    // Not `disabled`: the last amplification would take the keyboard's focus with it.
    "aria-disabled": !noise.length && "true",
    onclick: () => noise.length && replay(side, { amplify: earlier.length + 1 }),
  };
  const badge = (role, text) => reply[role] === side && el("span", { class: `tag ${role}` }, text);
  const score = (name, value) => el("span", {}, `${name} `, el("b", {}, value));
  const hint = locked
    ? `Amplified ${counted(earlier.length, "time")}: the signal is locked.`
    : "Pick another set to make it the signal.";
  return el(
    "div",
    { class: `tray ${side}`, role: "group", "aria-label": `${WORDS[side].title}: dice` },
    el(
      "div",
      { class: "scores" },
      el("h3", {}, WORDS[side].title, badge("winner", "Wins"), badge("narrator", "Narrates")),
      score("Strength", strength),
      score("Frequency", frequency),
    ),
    el("div", { class: "sets" }, [...new Set(dice)].map(set)),
    el(
      "div",
      { class: "foot" },
      el("p", { class: "hint" }, noise.length ? hint : "All signal: there is no noise to reroll."),
      el("button", amplify, "Amplify"),
    ),
    el("div", { id: `${side}-problems`, "aria-live": "polite" }),
  );
}
