// Verge's rolls. Choosing a signal or amplifying goes on from the roll in the tray.

import { ask } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { NO_NUMBER, numberIn, numberInput, stepperField } from "../shared/fields.js";
import { chanceTable, headline } from "./chances.js";
import { remember, startOdds, startRoller } from "./roller.js";
import { tray } from "./verge-tray.js";

const WHO = { player: "You", opponent: "The opponent" };

export function startVerge(schemas) {
  const bounds = schemas.roll.properties.pool;
  const pool = numberInput("pool", bounds, schemas.roll.examples[0].pool);
  const against = numberInput("against", bounds, undefined, "None");
  byId("verge-fields").append(
    stepperField("Your pool", pool),
    stepperField("Opposing pool", against, { optional: true }),
  );
  remember(pool, against);
  startVergeOdds(schemas.odds.properties, pool, against);

  startRoller("verge", {
    fields: { "/pool": pool, "/against": against },
    asked: () => ({ pool: numberIn(pool) ?? NO_NUMBER, against: numberIn(against) }),
    draw(result, goOn) {
      const reply = result.opponent ? result : { player: result };
      function change(side, changes) {
        const more = { side, ...changes };
        if (changes.amplify) goOn(`${WHO[side]} amplified.`, more, `.${side} [aria-pressed="false"]`);
        else goOn(`${WHO[side]} chose the ${changes.frequency}s.`, more);
      }
      return Object.keys(WHO).flatMap((side) => (reply[side] ? tray(side, reply, change) : []));
    },
  });
}

function startVergeOdds(bounds, pool, against) {
  const ours = numberInput("odds-amplify", bounds.amplify, 0);
  const theirs = numberInput("odds-opponent-amplify", bounds.opponent_amplify, 0);
  const theirField = stepperField("They amplify", theirs);
  byId("verge-odds-fields").append(stepperField("You amplify", ours), theirField);
  remember(ours, theirs);
  startOdds("verge", {
    fields: { "/pool": pool, "/against": against, "/amplify": ours, "/opponent_amplify": theirs },
    load(stale) {
      theirField.hidden = numberIn(against) === undefined;
      const query = {
        pool: numberIn(pool) ?? NO_NUMBER,
        against: numberIn(against),
        amplify: numberIn(ours),
        opponent_amplify: theirField.hidden ? undefined : numberIn(theirs),
      };
      return ask("/v1/verge/odds", { query, stale });
    },
    draw: (odds) => [
      odds.win ? headline(odds.win, "to win") : odds.summary,
      chanceTable("Strength", odds.strengths, "strength"),
    ],
  });
}
