// Edgerunner's roll, and the hit that an upgrade deals with it.

import { ask } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { numberIn, numberInput, stepperField } from "../shared/fields.js";
import { number, signed } from "../shared/words.js";
import { chanceTable, headline } from "./chances.js";
import { fateDie } from "./faces.js";
import { remember, startOdds, startRoller } from "./roller.js";

export function startEdgerunner(schemas) {
  const bounds = schemas.throw.properties;
  const skill = numberInput("skill", bounds.skill, 0);
  // The buttons go down through 0 to none. Less than 0 can be typed.
  const stress = numberInput("stress", { ...bounds.stress, minimum: 0 }, undefined, "None");
  byId("edgerunner-fields").append(
    stepperField("Skill", skill),
    stepperField("Upgrade’s stress", stress, { optional: true }),
  );
  remember(skill, stress);

  startRoller("edgerunner", {
    fields: { "/skill": skill, "/stress": stress },
    asked: () => ({ skill: numberIn(skill), stress: numberIn(stress) }),
    draw: tray,
  });
  startOdds("edgerunner", {
    fields: { "/stress": stress },
    load(stale) {
      const query = { stress: numberIn(stress) };
      return query.stress !== undefined && ask("/v1/edgerunner/odds", { query, stale });
    },
    draw: (odds) =>
      odds
        ? [headline(odds.chance, "chance of a hit"), chanceTable("Hit", odds.hits, "hit")]
        : ["Give an upgrade’s stress to see its chance of a hit."],
  });
}

function tray({ dice, dice_total: sum, total, ladder, hit }) {
  const score = (name, value) => el("span", {}, `${name} `, el("b", {}, value));
  const label = `Dice: ${dice.map(signed).join(", ")}`;
  return el(
    "div",
    { class: "tray fate" },
    el(
      "div",
      { class: "scores" },
      el("h3", {}, ladder),
      score("Dice", signed(sum)),
      score("Total", signed(total)),
      hit !== undefined && score("Hit", number(hit)),
    ),
    el("div", { class: "sets", role: "img", "aria-label": label }, dice.map(fateDie)),
  );
}
