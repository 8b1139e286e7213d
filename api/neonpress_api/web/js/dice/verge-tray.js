// One side's dice in sets by face. A set is a button that makes it the signal.

import { el } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { pipDie } from "./faces.js";

const WORDS = {
  player: { title: "You", amplify: "Amplify" },
  opponent: { title: "Opponent", amplify: "Amplify for the opponent" },
};

/** `change(side, changes)` chooses the side's `frequency`, or has it `amplify`. */
export function tray(side, reply, change) {
  const { dice, strength, frequency, earlier } = reply[side];
  const { may_choose: mayChoose, cannot_amplify: refusal } = reply[side];

  function set(face) {
    const faces = dice.filter((each) => each === face);
    const attributes = {
      id: `${side}-set-${face}`,
      type: "button",
      class: "set",
      "aria-disabled": !mayChoose && "true",
      "aria-pressed": String(face === frequency),
      "aria-label": `${faces.length} showing ${face}`,
      onclick: () => face !== frequency && change(side, { frequency: face }),
    };
    return el("button", attributes, faces.map(pipDie));
  }

  const amplify = {
    id: `${side}-amplify`,
    type: "button",
    "aria-label": WORDS[side].amplify,
    "aria-disabled": Boolean(refusal) && "true",
    "aria-describedby": `${side}-hint`,
    onclick: () => change(side, { amplify: true }),
  };
  const badge = (role, text) => reply[role] === side && el("span", { class: `tag ${role}` }, text);
  const score = (name, value) => el("span", {}, `${name} `, el("b", {}, value));
  const hints = [
    mayChoose && !refusal && "Pick any set as the signal.",
    earlier.length > 0 && `Amplified ${counted(earlier.length, "time")}.`,
    refusal?.reason ?? (!mayChoose && "The signal is locked."),
  ];
  return el(
    "div",
    { class: `tray ${side}`, role: "group", "aria-label": `${WORDS[side].title}: dice` },
    el("h3", {}, WORDS[side].title, badge("winner", "Wins"), badge("narrator", "Narrates")),
    el("div", { class: "sets" }, [...new Set(dice)].map(set)),
    el(
      "div",
      { class: "foot" },
      el(
        "div",
        {},
        el("p", { class: "scores" }, score("Strength", strength), score("Frequency", frequency)),
        el("p", { id: `${side}-hint`, class: "hint" }, hints.filter(Boolean).join(" ")),
      ),
      el("button", amplify, "Amplify"),
    ),
  );
}
