// The odds of the pools as they are typed.

import { ask } from "../shared/api.js";
import { announce, byId, redraw } from "../shared/dom.js";
import { numberIn, numberInput, stepperField } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { distribute, showProblems } from "../shared/problems.js";
import { chanceTable, headline } from "./chances.js";

export function startVergeOdds(bounds, pool, against) {
  const ours = numberInput("odds-amplify", bounds.amplify, 0);
  const theirs = numberInput("odds-opponent-amplify", bounds.opponent_amplify, 0);
  const theirField = stepperField("They amplify", theirs);
  byId("verge-odds-fields").append(stepperField("You amplify", ours), theirField);
  const fields = {
    "/pool": pool,
    "/against": against,
    "/amplify": ours,
    "/opponent_amplify": theirs,
  };

  function draw(words, table, problems) {
    announce(byId("verge-chance"), words);
    redraw(byId("verge-odds"), table);
    showProblems(byId("verge-odds-problems"), distribute(problems, fields));
  }

  const refresh = follow({
    view: byId("verge-odds"),
    load() {
      theirField.hidden = numberIn(against) === undefined;
      const query = {
        pool: numberIn(pool) ?? 0,
        against: numberIn(against),
        amplify: numberIn(ours),
        opponent_amplify: theirField.hidden ? undefined : numberIn(theirs),
      };
      return ask("/v1/verge/odds", { query });
    },
    show(odds) {
      const words = odds.win ? headline(odds.win, "to win") : odds.summary;
      draw(words, chanceTable("Strength", odds.strengths, "strength"), []);
    },
    fail: (problems) => draw(null, null, problems),
  });

  for (const input of Object.values(fields)) input.addEventListener("input", () => refresh());
  refresh(0);
}
