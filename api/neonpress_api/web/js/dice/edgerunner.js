// Edgerunner's roll, and the hit that an upgrade deals with it.

import { ask } from "../shared/api.js";
import { announce, byId, el, onSubmit, redraw } from "../shared/dom.js";
import { numberIn, numberInput, stepperField } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { distribute, showProblems } from "../shared/problems.js";
import { number, signed } from "../shared/words.js";
import { chanceTable, headline } from "./chances.js";
import { fateDie } from "./faces.js";

export function startEdgerunner(schemas) {
  const bounds = schemas.throw.properties;
  const skill = numberInput("skill", bounds.skill, 0);
  const stress = numberInput("stress", bounds.stress, schemas.odds.examples[0].stress, "None");
  byId("edgerunner-fields").append(
    stepperField("Skill", skill),
    stepperField("Upgrade’s stress", stress),
  );
  const fields = { "/skill": skill, "/stress": stress };
  const place = (problems) =>
    showProblems(byId("edgerunner-problems"), distribute(problems, fields));

  const roll = follow({
    view: byId("edgerunner-tray"),
    load: () =>
      ask("/v1/edgerunner/dice", { json: { skill: numberIn(skill), stress: numberIn(stress) } }),
    show(reply) {
      redraw(byId("edgerunner-tray"), tray(reply));
      announce(byId("edgerunner-result"), reply.summary);
      place([]);
    },
    fail: place,
  });

  onSubmit(byId("edgerunner-form"), () => roll(0));
  startOdds(stress);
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
    el("div", { class: "sets thrown", role: "img", "aria-label": label }, dice.map(fateDie)),
  );
}

function startOdds(stress) {
  function draw(words, table, problems) {
    announce(byId("edgerunner-chance"), words);
    redraw(byId("edgerunner-odds"), table);
    showProblems(byId("edgerunner-odds-problems"), distribute(problems, { "/stress": stress }));
  }

  const refresh = follow({
    view: byId("edgerunner-odds"),
    load() {
      const query = { stress: numberIn(stress) };
      return query.stress !== undefined && ask("/v1/edgerunner/odds", { query });
    },
    show(odds) {
      if (!odds) return draw("Give an upgrade’s stress to see its chance of a hit.", null, []);
      draw(headline(odds.chance, "chance of a hit"), chanceTable("Hit", odds.hits, "hit"), []);
    },
    fail: (problems) => draw(null, null, problems),
  });

  stress.addEventListener("input", () => refresh());
  refresh(0);
}
