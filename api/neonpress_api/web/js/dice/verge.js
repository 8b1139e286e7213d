// Verge's rolls. Choosing a signal or amplifying replays the same seed with one thing changed.

import { ask } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { NO_NUMBER, numberIn, numberInput, stepperField } from "../shared/fields.js";
import { chanceTable, headline } from "./chances.js";
import { dice, remember, startOdds, startTable } from "./table.js";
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

  const replay = startTable("verge", {
    fields: { "/pool": pool, "/player": pool, "/opponent": against },
    asked() {
      const opposing = numberIn(against);
      const opponent = opposing === undefined ? undefined : { pool: opposing };
      return { player: { pool: numberIn(pool) ?? NO_NUMBER }, opponent };
    },
    async send(asked, stale) {
      if (asked.opponent) return ask("/v1/verge/conflicts", { json: asked, stale });
      const json = { ...asked.player, seed: asked.seed };
      const { seed, summary, ...player } = await ask("/v1/verge/rolls", { json, stale });
      return { seed, summary, player };
    },
    draw: (reply) => sides(reply).map((side) => tray(side, reply, change)),
    words: (reply) =>
      `Rolled ${sides(reply)
        .map((side) => reply[side].dice.length)
        .join(" against ")}.`,
  });

  function change(side, changes) {
    const { asked, reply } = dice.value.verge;
    const next = { ...asked, seed: reply.seed, [side]: { ...asked[side], ...changes } };
    if (changes.amplify) replay(next, `${WHO[side]} amplified.`, `.${side} [aria-pressed="false"]`);
    else replay(next, `${WHO[side]} chose the ${changes.frequency}s.`);
  }
}

const sides = (reply) => Object.keys(WHO).filter((side) => reply[side]);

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
