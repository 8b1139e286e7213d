// Verge's rolls. Choosing a signal or amplifying replays the same seed with one thing changed.

import { ask } from "../shared/api.js";
import { announce, byId, onSubmit, redraw } from "../shared/dom.js";
import { numberIn, numberInput, stepperField } from "../shared/fields.js";
import { follow } from "../shared/follow.js";
import { distribute, showProblems } from "../shared/problems.js";
import { startVergeOdds } from "./verge-odds.js";
import { tray } from "./verge-tray.js";

export function startVerge(schemas) {
  const bounds = schemas.roll.properties.pool;
  const pool = numberInput("pool", bounds, schemas.roll.examples[0].pool);
  const against = numberInput("against", bounds, undefined, "None");
  byId("verge-fields").append(
    stepperField("Your pool", pool),
    stepperField("Opposing pool", against, { optional: true }),
  );
  startVergeOdds(schemas.odds.properties, pool, against);

  const box = byId("verge-tray");
  const fields = { "/pool": pool, "/player": pool, "/opponent": against };
  /** Requests as {player, opponent, seed}: the last to be made, and the one now on the table. */
  let wanted;
  let lying;
  /** A selector for the dice that are thrown, rather than left lying. */
  let moving;
  /** The side whose tray asked for the replay, and where a refusal therefore goes. */
  let acting;

  const throwDice = follow({
    view: box,
    async load() {
      const { player, opponent, seed } = wanted;
      if (opponent) return ask("/v1/verge/conflicts", { json: wanted });
      const reply = await ask("/v1/verge/rolls", { json: { ...player, seed } });
      return { ...reply, player: reply };
    },
    show(reply) {
      wanted = lying = { ...wanted, seed: reply.seed };
      const sides = ["player", "opponent"].filter((side) => reply[side]);
      redraw(box, sides.map((side) => tray(side, reply, replay)));
      if (moving) for (const set of box.querySelectorAll(moving)) set.classList.add("thrown");
      announce(byId("verge-result"), reply.summary);
      showProblems(byId("verge-problems"), distribute([], fields));
    },
    fail(problems) {
      wanted = lying;
      const beside = byId(`${acting ?? "verge"}-problems`);
      showProblems(beside, distribute(problems, fields));
      beside.scrollIntoView({ block: "nearest" });
    },
  });

  function replay(side, changes) {
    // The dice that were clicked are about to be replaced.
    if (wanted !== lying) return;
    acting = side;
    moving = changes.amplify ? `.${side} [aria-pressed="false"]` : null;
    wanted = { ...lying, [side]: { ...lying[side], ...changes } };
    throwDice(0);
  }

  onSubmit(byId("verge-form"), () => {
    const opposing = numberIn(against);
    const opponent = opposing === undefined ? undefined : { pool: opposing };
    wanted = { player: { pool: numberIn(pool) ?? 0 }, opponent };
    acting = null;
    moving = ".set";
    throwDice(0);
  });
}
